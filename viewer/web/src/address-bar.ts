import type { ViewState } from "./protocol";

const DEBOUNCE_MILLISECONDS = 200;

/** Keep the URL equal to the server's scene link, merged with the browser's time and camera pose. */
export class AddressBar {
  private current: { link: string; file?: File } | null = null;
  private timer = 0;

  constructor(private readonly getPose: () => ViewState | undefined) {}

  /** Store `file`, the current upload, in `history.state`, so that a reload restores it without a copy on the server. */
  setLink(link: string, file?: File): void {
    this.current = { link, file };
    this.updateUrl();
  }

  scheduleUpdate(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.updateUrl(), DEBOUNCE_MILLISECONDS);
  }

  private updateUrl(): void {
    if (!this.current) return;
    // The string holds raw UTF-8 bytes, which is safe because all JSON syntax characters are ASCII.
    const scene = JSON.parse(atob(this.current.link.replaceAll("-", "+").replaceAll("_", "/")));
    scene.view = { ...scene.view, ...this.getPose() };
    const link = btoa(JSON.stringify(scene)).replaceAll("+", "-").replaceAll("/", "_");
    history.replaceState({ file: this.current.file }, "", `?scene=${link}`);
  }
}
