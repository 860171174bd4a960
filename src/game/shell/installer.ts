import { isOneFile } from '../../storage/embedded.ts';
import { askToPersist } from '../../storage/persist.ts';
import { Watched } from '../ui/watched.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Installing the app, which is also the surest way to keep a browser from clearing its saves. */
export class Installer {
  readonly installed = new Watched(
    matchMedia('(display-mode: standalone), (display-mode: minimal-ui)').matches,
  );
  /**
   * True once the browser has declined to promise that it will keep what is stored. No promise helps the
   * single file, which may be carried off to another computer without its saves.
   */
  readonly mayForget = new Watched(isOneFile());
  private offer: InstallPrompt | null = null;
  private askedToPersist = false;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer = event as InstallPrompt;
    });
    addEventListener('appinstalled', () => this.installed.set(true));
  }

  /** Shows the browser's own prompt. False if there is none to show, and the player needs directions. */
  async install(): Promise<boolean> {
    try {
      if (!this.offer) return false;
      await this.offer.prompt();
      this.offer = null;
      return true;
    } catch {
      // Some browsers show it only after a tap or a key, and not for a gamepad.
      return false;
    }
  }

  /** Call once there is something worth keeping, since some browsers put the question to the player. */
  protectSaves(): void {
    if (this.askedToPersist || this.mayForget.value) return;
    this.askedToPersist = true;
    void askToPersist().then((promised) => this.mayForget.set(!promised));
  }
}
