"""Scripts that measure a page, and list what is wrong with its layout."""

UNREACHABLE = """() => [...document.querySelectorAll("[data-action], .tool")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((control) => control.dataset.action ?? control.textContent)"""
SCROLLS = """() => document.documentElement.scrollHeight > innerHeight
  || document.documentElement.scrollWidth > innerWidth"""
COVERED = """([cover, parts]) => {
  const over = document.querySelector(cover).getBoundingClientRect();
  return [...document.querySelectorAll(parts)]
    .filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    })
    .map((part) => part.className);
}"""
# Parts whose content is too wide for them, and main parts whose content is too tall. An ellipsis
# or a scroll bar means that the content is cut short on purpose.
SPILLING = """(selector) => {
  const root = document.querySelector(selector);
  const parts = [root, ...root.querySelectorAll("*")].filter((part) => {
    const style = getComputedStyle(part);
    if (part.closest("svg, .unseen") || part.matches("input") || !part.clientWidth) return false;
    const wide = part.scrollWidth > part.clientWidth + 2 && style.textOverflow !== "ellipsis";
    const framed = part === root || part.parentElement === root;
    const tall = part.scrollHeight > part.clientHeight + 2 && style.overflowY !== "auto";
    return wide || framed && tall;
  });
  return parts.map((part) => `${part.tagName}.${part.className}: ${part.innerText.slice(0, 30)}`);
}"""
