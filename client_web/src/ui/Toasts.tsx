import { toasts } from "../state/toasts.ts";

export function Toasts() {
  return (
    <div class="toasts" role="status" aria-atomic="false">
      {toasts.value.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
