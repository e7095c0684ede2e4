interface Window {
  /**
   * Sizes type and pictures for the slide on show, and returns how many screens it takes.
   * The screens are the columns of its `.sheet`.
   */
  fitSlide(slide: HTMLElement): number;
}
