import { Guide } from "../guide/chunk.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Link } from "../ui/Link.tsx";

export function HowToPlay() {
  return (
    <main class="page how-to-play">
      <header class="page-header">
        <Link href="/" class="button quiet">
          <Icon name="back" />
          Home
        </Link>
        <h1>How to play Euchre</h1>
      </header>
      <div class="paper sheet">
        <Guide />
      </div>
    </main>
  );
}
