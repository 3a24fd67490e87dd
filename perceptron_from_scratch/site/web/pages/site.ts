// For every page. It imports nothing, since only a plain script will load from a disk.

/** What runs off to the right says so, and takes the keyboard's focus, so that it can be scrolled. */
function markWideBlocks(): void {
  const blocks = document.querySelectorAll<HTMLElement>(
    "pre:not([aria-hidden]), .wide, .problem, .working",
  );
  const measures = [...blocks].map((block) => {
    // Until it has its cue, a block's width counts padding that nobody would miss.
    const spare = block.matches(".scrolls")
      ? 0
      : Number.parseFloat(getComputedStyle(block).paddingRight);
    const beyond = block.scrollWidth - block.clientWidth;
    const scrolls = beyond > 0 || block.scrollHeight > block.clientHeight + 2;
    return { block, isCut: beyond > spare + 1, scrolls };
  });
  for (const { block, isCut, scrolls } of measures) {
    block.classList.toggle("scrolls", isCut);
    if (scrolls) block.tabIndex = 0;
  }
}

let timer: number | undefined;
function soon(): void {
  if (timer) return;
  timer = window.setTimeout(() => {
    timer = undefined;
    markWideBlocks();
  }, 200);
}

markWideBlocks();
new MutationObserver(soon).observe(document.body, { childList: true, subtree: true });
for (const kind of ["resize", "load", "toggle", "change"]) addEventListener(kind, soon, true);
document.fonts.ready.then(soon);

if (location.protocol === "file:") {
  const notice = document.createElement("p");
  notice.className = "notice-of-disk";
  notice.textContent =
    "This page was opened from a disk, so it can be read, but Python cannot run in it. " +
    "Put the site on a web host, or run “python -m http.server” in its folder and open the address that it gives.";
  document.querySelector("main")?.prepend(notice);
  document.querySelector("#starting")?.remove();
}
