import { deepStrictEqual as equal, throws } from "node:assert/strict";
import "../../../words/sheet-words-for-tests.ts";
import "../../../words/for-tests.ts";
import { type Choices, readScores, totalsOf } from "./read-scores.ts";
import { tableOf } from "./text.ts";

const TODAY = "2027-06-01";
const SEASON = ["2026-01-06 Ann 54", "2026-01-06 Zoë B -3", "2026-01-13 Ann 40"];

function read(text: string, choices: Choices = {}) {
  const reading = readScores(tableOf(text), choices, TODAY);
  const scores = reading.nights.flatMap(({ date, scores }) =>
    scores.map(({ name, points }) => `${date} ${name} ${points}`)
  );
  const totals = totalsOf(reading.nights).map(({ name, points }) => `${name} ${points}`).join(", ");
  return { ...reading, scores, totals };
}

const AS_PEOPLE_SAVE_IT = {
  "no header": "2026-01-06,Ann,54\n2026-01-06,Zoë B,-3\n2026-01-13,Ann,40",
  "Excel in Europe":
    "\uFEFFsep=;\r\nDate;Name;Points\r\n06.01.2026;Ann;54,0\r\n06.01.2026;Zoë B;-3\r\n13.01.2026;Ann;40\r\n;;\r\n",
  "pasted cells with a margin":
    "\tDATE\tPlayer\tPts\n\t1/6/26\t Ann \t54\n\t1/6/26\tZoe\u0308\u00A0 B\t−3\n\t1/13/26\tAnn\t40",
  "a title, other columns and a total":
    'Tuesday club, 2026\n\nScore,Table,Name,Date\n54,1,Ann,"Jan 6, 2026"\n-3,2,Zoë B,6th January 2026\n40,1,Ann,13-Jan-26\n91,,Total,',
  "each date written once":
    "Date,Name,Points\nTue 6 Jan 2026,Ann,54\n,Zoë B,-3\n2026/01/13,,\n,Ann,40",
  "an old Mac, with a header on each page":
    'Date,Name,Points\r2026-01-13 19:30:00, "Ann", 40\rDate,Name,Points\r20260106,Ann,54\r2026-01-06T00:00,Zoë B,-3',
  "dates as titles": "Euchre on 6 Jan 2026\nName,Points\nAnn,54\nZoë B,-3\n\n13 Jan 2026\nAnn,40",
  "a note": "6 Jan 2026\nAnn: 54\nZoë B -3\n\n13 Jan 2026\nAnn 40",
  "games with no total":
    "Date,Name,Game 1,Game 2,Loners\n2026-01-06,Ann,50,4,1\n2026-01-06,Zoë B,-3,,0\n2026-01-13,Ann,20,20,2",
  "points and a bonus":
    "Date,Name,Points,Bonus,Total\n2026-01-06,Ann,50,4,54\n2026-01-06,Zoë B,-3,,-3\n2026-01-13,Ann,40,0,40",
  "nights across, with no corner":
    ",6 Jan 2026,13 Jan 2026,Average\nAnn,54,40,47\nZoë B,-3,-,-3\nTotal,51,40",
  "players across, with a host":
    "Date,Host,Ann,Zoë B,Total\n2026-01-06,Cy,54,-3,51\n2026-01-13,Di,40,,40\nTotal,,94,-3",
  "a name written once for its rounds":
    "Date,Name,Round,Points\n2026-01-06,Ann,1,50\n,,2,4\n,Zoë B,1,-3\n2026-01-13,Ann,1,40",
  "two lists side by side":
    "Date,Name,Points,Name,Points\n2026-01-06,Ann,54,Zoë B,-3\n2026-01-13,Ann,40",
  "unknown headings":
    "Quando,Quem,Quanto\n2026-01-06,Ann,54\n2026-01-06,Zoë B,-3\n2026-01-13,Ann,40",
};

for (const [how, text] of Object.entries(AS_PEOPLE_SAVE_IT)) {
  Deno.test(`a season is read from ${how}`, () => {
    const { scores, problems, open, isUnsure, misadded } = read(text);
    equal([scores, problems, open, isUnsure, misadded], [SEASON, [], [], false, []]);
  });
}

/** The headings, a date, the subtotal and the last row. */
const IN_OTHER_LANGUAGES = {
  da: "Dato;Fornavn;Efternavn;Runde 1;I alt|tirsdag den 3. marts 2026|Åsa Weiß I alt|Hovedtotal",
  de: "Datum;Vorname;Name;Spiel 1;Gesamt|Di., 3. März 2026|Åsa Weiß Ergebnis|Gesamtergebnis",
  es: "Fecha;Nombre;Apellidos;Mesa;Puntos|martes, 3 de marzo de 2026|Total Åsa Weiß|Total general",
  fi: "Pvm;Etunimi;Sukunimi;Pöytä;Pisteet|3. maaliskuuta 2026|Åsa Weiß Yhteensä|Kaikki yhteensä",
  fr: "Date;Prénom;Nom;1re partie;Total des points|mar. 3 mars 2026|Total Åsa Weiß|Total général",
  it: "Data;Nome;Cognome;Tavolo;Punteggio|3-mar-26|Åsa Weiß Totale|Totale complessivo",
  nb: "Dato;Fornavn;Etternavn;Bord;Poeng|03.03.2026 kl. 19:30|Åsa Weiß Totalt|Totalsum",
  nl: "Datum;Voornaam;Achternaam;Tafel;Punten|3 mrt. 2026|Totaal Åsa Weiß|Eindtotaal",
  pl: "Data;Imię;Nazwisko;Stół;Punkty|3 marca 2026 r.|Åsa Weiß Suma|Suma końcowa",
  pt:
    "Data;Nome;Sobrenome;Mesa;Pontuação|terça-feira, 3 de março de 2026|Åsa Weiß Total|Total Geral",
  sv: "Datum;Förnamn;Efternamn;Bord;Poäng|tis 3 mars 2026|Åsa Weiß Summa|Totalsumma",
};

for (const [language, parts] of Object.entries(IN_OTHER_LANGUAGES)) {
  Deno.test(`a sheet in ${language} is read on an English page`, () => {
    const [headings, date, subtotal, total] = parts.split("|");
    const { scores, leftOut, problems, open } = read(
      `${headings}\n${date};Åsa;Weiß;1;54,00\n04/02/2026;Åsa;Weiß;2;7\n;${subtotal};;3;61\n;${total};;3;61`,
    );
    equal(scores, ["2026-02-04 Åsa Weiß 7", "2026-03-03 Åsa Weiß 54"]);
    equal([leftOut, problems, open], [[3, 4], [], []]);
  });
}

Deno.test("a row for each game gives each player their side's points", () => {
  const headings = "Date,Round,Player 1,Player 2,Score,Player 3,Player 4,Score";
  const text = `${headings}\n2026-01-06,1,Ann,Bo,10,Cy,Di,6\n2026-01-06,2,Ann,Cy,3,Bo,Di,10`;
  equal(read(text).totals, "Bo 20, Di 16, Ann 13, Cy 9");
});

Deno.test("a column with more absences than scores is read, and each absence is named", () => {
  const byPlayer = read("Date,Ann,Bo\n2026-01-06,abs,1\n2026-01-13,abs,2\n2026-01-20,9,3");
  equal([byPlayer.totals, byPlayer.problems.length], ["Ann 9, Bo 6", 2]);
  for (const headings of ["Name,2026-01-06,2026-01-13", "Name,Game 1,Game 2"]) {
    const { problems } = read(`${headings}\nAnn,x,1\nBo,x,2\nCy,9,3`);
    equal(problems.length, 2, headings);
  }
});

Deno.test("a night's own download keeps its places, but a seat is no place", () => {
  const ranks = (text: string) => read(text).nights[0]!.scores.map(({ rank }) => rank);
  const night =
    "Place,Name,Points per round,Points,Conceded,Deals\n1,Bo,6.5,13,9,16\n2,Cy,5,15,9,24";
  equal([read(night).totals, read(night).isUnsure, ranks(night)], ["Cy 15, Bo 13", false, [1, 2]]);
  equal(ranks("Tisch;Platz;Name;Punkte\n1;1;Bo;3\n1;2;Cy;9"), [null, null]);
});

Deno.test("the date in a title is not given to every week", () => {
  equal(read("Printed 2026-05-01\nWeek,Name,Points\n1,Ann,5\n2,Ann,4").open, ["dates"]);
});

Deno.test("a column that may be the points is asked about, and the answer is followed", () => {
  equal(read("2026-01-06,Ann,2,54").open, ["points"]);
  equal(
    read("2026-01-06,Ann,2,54", { roles: ["date", "name", "unused", "points"] }).totals,
    "Ann 54",
  );
  const running = read("Date,Name,Points,Total\n2026-01-06,Ann,5,5\n2026-01-13,Ann,4,9");
  equal([running.totals, running.isUnsure], ["Ann 9", true]);
});

Deno.test("dates that can be read both ways are asked about", () => {
  equal(read("1/6/26,Ann,5").open, ["order"]);
  equal(read("1/6/26,Ann,5", { order: "day-first" }).scores, ["2026-06-01 Ann 5"]);
  equal(read("1/6/26,Ann,5", { order: "month-first" }).scores, ["2026-01-06 Ann 5"]);
  equal(read("Datum;Name;Punkte\n1.6.26;Ann;5").twoWays, { order: "day-first" });
});

Deno.test("98 is 1998, and a date in the future is queried", () => {
  equal(read("11/14/98,Ann,5").scores, ["1998-11-14 Ann 5"]);
  const text = "2062-01-06,Ann,5";
  equal([read(text).open, read(text, { allowsFuture: true }).open], [["future"], []]);
  const { scores, open } = read(text, { dates: new Map([["2062-01-06", "2026-01-06"]]) });
  equal([scores, open], [["2026-01-06 Ann 5"], []]);
});

Deno.test("what is not a whole, real date is asked for", () => {
  for (
    const cell of ["2026-02-30", "2026-13-06", "46028", "Week 3 2026", "1/6/1026", "Ju 6 2026"]
  ) {
    equal(read(`Date,Name,Points\n${cell},Ann,5`).open, ["dates"], cell);
  }
});

Deno.test("numbered weeks follow the first one's date, and days with no year the first year", () => {
  const weeks = "Player,Week 1,Week 2,Total\nAnn,5,4,10";
  equal([read(weeks).open, read(weeks).misadded], [["dates"], [1]]);
  const dates = new Map([["Week 1", "2026-01-06"]]);
  equal(read(weeks, { dates }).scores, ["2026-01-06 Ann 5", "2026-01-13 Ann 4"]);
  const days = "Player,Dec 30,Jan 6\nAnn,5,4";
  equal(read(days).open, ["year"]);
  equal(read(days, { year: 2025 }).scores, ["2025-12-30 Ann 5", "2026-01-06 Ann 4"]);
});

Deno.test("a second score on one date is asked about", () => {
  const text = "2026-01-06,Bo,4\n2026-01-06,BÓ,7";
  equal(read(text).open, ["repeats"]);
  equal(read(text, { repeats: "rounds" }).scores, ["2026-01-06 Bo 11"]);
  equal(read(text, { repeats: "nights" }).scores, ["2026-01-06 Bo 4", "2026-01-06 BÓ 7"]);
  equal(read(text, { repeats: "mistakes" }).scores, ["2026-01-06 Bo 4"]);
});

Deno.test("a row is taken for a total only if it can be one, and the organiser has the last word", () => {
  const text = "Name,Points\nAnn Sum,5\nSoma,4\nBo,3";
  equal([read(text).totals, read(text).leftOut], ["Ann Sum 5, Bo 3", [2]]);
  equal(read(text, { counts: { 2: true, 3: false } }).totals, "Ann Sum 5, Soma 4");
});

Deno.test("each score that cannot be read is named, with the cause", () => {
  const rows = [
    "2026-01-06,Ann,5x",
    "2026-01-06,Bo,4",
    "",
    '2026-01-06,Al,"7,5"',
    "2026-01-06,,7",
    "2026-01-06,Cy,",
    '2026-01-06,Di,"1,000"',
    "2026-01-06,Ed,10000",
    `2026-01-06,${"N".repeat(30)},1`,
  ];
  const { scores, problems } = read(rows.join("\n"));
  equal(scores, ["2026-01-06 Bo 4"]);
  equal(problems, [
    "Row 1: “5x” is not a whole number of points.",
    "Row 4: “7,5” is not a whole number of points.",
    "Row 5: no name.",
    "Row 6: no points for Cy.",
    "Row 7: “1,000” is not a whole number of points.",
    "Row 8: “10000” is over the limit of 9999 points.",
    `Row 9: “${"N".repeat(30)}” is over 24 characters, so shorten it.`,
  ]);
});

Deno.test("a column of scores with exponents is not taken for dates, and left out", () => {
  equal(read("Name,Week 1,Week 2\nAnn,5.4E+01,1\nBo,3.8E+01,2").totals, "Ann 55, Bo 40");
});

Deno.test("a text that cannot be read at all says why", () => {
  throws(() => read("2026-01-06,Zo\uFFFD,5"), /Save it as/);
  throws(() => read('2026-01-06,Ann,5\n2026-01-06,"Bo,4\n2026-01-06,Cy,3'), /Row 2 has a stray/);
  throws(() => read('2026-01-06,Ann,5,"\n2026-01-06,Bo,4,"\n2026-01-06,Cy,3'), /Row 1 has a stray/);
});
