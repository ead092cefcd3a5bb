import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props extends ComponentProps<"button"> {
  /** `primary` wears the accent; a screen has at most one. */
  look?: "primary" | "plain" | "quiet" | "danger" | "tool" | "row";
  icon?: IconName;
}

export function Button({ look = "plain", icon, children, ...rest }: Props) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
