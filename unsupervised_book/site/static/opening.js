// The start page's picture can be stopped, and rests on its result for those who prefer no motion.
document.addEventListener("DOMContentLoaded", () => {
  const picture = document.querySelector(".opening > svg");
  const button = document.querySelector(".opening > button");
  if (!(picture instanceof SVGSVGElement) || !button) return;
  const toggle = () => {
    picture[picture.animationsPaused() ? "unpauseAnimations" : "pauseAnimations"]();
    button.ariaPressed = String(picture.animationsPaused());
  };
  button.addEventListener("click", toggle);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  toggle();
  window.addEventListener("load", () => picture.setCurrentTime((picture.querySelector("animate")?.getSimpleDuration() ?? 0) - 0.1));
});
