import type { BrowserContext, Locator, Page } from '@playwright/test';
import type { Card } from '../../src/formats/api/classes.ts';
import type { Picture } from '../../src/formats/class/pictures.ts';
import { STANDARDS } from '../../src/game/maths/standards.ts';
import type { MessageParams } from '../../src/text/message.ts';
import { TEACHER } from './seed-class.ts';
import { Tab } from './tab.ts';

export const LAPTOP = { width: 1366, height: 768 };
export const PIN = '2468';

/** Works the teacher's pages with a mouse and a keyboard. Controls are found by the messages that label them. */
export class Teacher {
  readonly page: Page;

  constructor(readonly tab: Tab) {
    this.page = tab.page;
  }

  static async open(context: BrowserContext, url: string): Promise<Teacher> {
    const tab = await Tab.blank(context, url);
    await tab.page.setViewportSize(LAPTOP);
    await tab.visit('#/class');
    await tab.waitFor('class/home');
    return new Teacher(tab);
  }

  words(key: string, params?: MessageParams): Locator {
    return this.page.getByText(this.tab.say(key, params), { exact: true });
  }

  field(key: string, params?: MessageParams): Locator {
    return this.page.getByLabel(this.tab.say(key, params), { exact: true });
  }

  choice(key: string, params?: MessageParams): Locator {
    return this.page.getByRole('combobox', { name: this.tab.say(key, params), exact: true });
  }

  button(key: string, params?: MessageParams): Locator {
    return this.page.getByRole('button', { name: this.tab.say(key, params), exact: true });
  }

  async press(key: string, params?: MessageParams): Promise<void> {
    await this.button(key, params).click();
  }

  async follow(key: string): Promise<void> {
    await this.page.getByRole('link', { name: this.tab.say(key), exact: true }).click();
  }

  /** Fills fields, each named by its label's key, and presses a button. */
  async submit(values: Record<string, string>, button: string): Promise<void> {
    for (const [key, value] of Object.entries(values)) await this.field(key).fill(value);
    await this.press(button);
  }

  async turnTo(page: string): Promise<void> {
    await this.follow(`class.tab.${page}`);
    await this.tab.waitFor(`class/${page}`);
  }

  /** From the home page of a device with no classes. It gives the recovery code. */
  async choosePin(): Promise<string> {
    await this.follow('class.home.device-go');
    await this.submit({ 'class.pin.new': PIN, 'class.pin.again': PIN }, 'class.pin.save');
    const code = await this.page.locator('.class-code').innerText();
    await this.press('class.pin.recovery-kept');
    return code;
  }

  async unlock(pin = PIN): Promise<void> {
    await this.submit({ 'class.pin.label': pin }, 'class.pin.unlock');
  }

  async register(username = TEACHER.username): Promise<void> {
    const { password } = TEACHER;
    await this.submit(
      {
        'class.server.new-username': username,
        'class.server.email': `${username}@school.example`,
        'class.server.new-password': password,
        'class.server.password-again': password,
      },
      'class.server.create',
    );
  }

  async signIn(password = TEACHER.password): Promise<void> {
    const values = { 'class.server.username': TEACHER.username, 'class.server.password': password };
    await this.submit(values, 'class.server.sign-in');
  }

  /** From the list of classes. It ends on the new class's Students page. */
  async makeClass(name = 'Room 4'): Promise<void> {
    await this.submit({ 'class.name': name }, 'class.list.create');
    await this.tab.waitFor('class/students');
  }

  /** Opens a roster's preview. */
  async chooseRoster(content: string | Buffer, name = 'roster.csv'): Promise<void> {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.field('class.pupils.import').setInputFiles(file);
    await this.words('class.import.title').waitFor();
  }

  async addChosen(count: number): Promise<void> {
    await this.press('class.import.add', { count });
    await this.words('class.pupils.added', { count }).waitFor();
  }

  /** The names on the Students page. */
  pupils(): Locator {
    return this.page.locator('.is-pupils a');
  }

  async assign(standard: string, problems: number): Promise<void> {
    await this.turnTo('assignments');
    const opener = this.button('assign.new');
    await opener.or(this.button('assign.set')).waitFor();
    if (await opener.isVisible()) await opener.click();
    const framework = STANDARDS.find(({ id }) => id === standard)?.framework ?? '';
    await this.choice('assign.framework').selectOption(framework);
    await this.page.getByRole('checkbox', { name: `${standard} ` }).check();
    await this.submit({ 'assign.length': String(problems) }, 'assign.set');
    await this.field('assign.length').waitFor({ state: 'hidden' });
  }

  /** What a pupil can read on her card, on the page of cards. */
  async cardOf(name: string): Promise<{ code: string; card: Omit<Card, 'id'> }> {
    const card = this.page
      .locator('.sign-in-card')
      .filter({ has: this.page.getByText(name, { exact: true }) });
    const code = await card.locator('.class-code').innerText();
    const pictures = await card
      .locator('[data-picture]')
      .evaluateAll((drawn) => drawn.map((picture) => picture.dataset.picture as Picture));
    return { code, card: { name, pictures } };
  }
}
