const MINUTES_A_DEAL = 1.5;

export const RANKING = "Places go by points per round played. A tie goes to whoever conceded " +
  "fewer points per round, then made more loners, then more euchres. Anyone who played " +
  "under half as many deals as the busiest player comes after the rest.";

/** Roughly how long a night takes, to the nearest five minutes. */
export function duration(rounds: number, deals: number): string {
  const minutes = Math.max(5, Math.round(rounds * deals * MINUTES_A_DEAL / 5) * 5);
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(" ");
}
