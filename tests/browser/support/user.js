// What a person does at the page, and what they see.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { Geometry, HEADINGS, placeOf } from '../../../web/board/geometry.js';

/** Where on the screen a square is, or a spot in a fence's groove that means only that fence. */
export function pointOnBoard(name, { variant, facing }, box) {
  const geometry = new Geometry(JSON.parse(variant), HEADINGS.indexOf(facing));
  const point = geometry.centre(name);
  if (name.length === 3) point[geometry.upright(name) ? 'y' : 'x'] += 40;
  const scale = box.width / geometry.width;
  return [box.x + box.width / 2 + point.x * scale, box.y + box.height / 2 + point.y * scale];
}

export class User {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole('application', { name: 'Board' });
  }

  /** Loads the page afresh at an address such as `study`, and waits until its screen is up. */
  async visit(address = '') {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`${this.url}#${address}`);
    await this.isOn();
  }

  async reload() {
    await this.page.reload();
    await this.isOn();
  }

  isOn(screen) {
    return this.page.waitForSelector(screen ? `body[data-screen=${screen}]` : 'body[data-screen]');
  }

  /** Presses a button, inside the dialog if one is open. */
  async press(name) {
    const dialog = this.page.locator('dialog[open]');
    const scope = (await dialog.count()) ? dialog : this.page;
    await scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
  }

  field(label) {
    return this.page
      .getByLabel(label, { exact: true })
      .and(this.page.locator(':not([type=radio])'));
  }

  /** Waits for visible text. What is only spoken does not count. */
  sees(text) {
    const visible = this.page
      .locator('main, dialog, #notices')
      .getByText(text)
      .filter({ visible: true });
    return visible.first().waitFor();
  }

  /** Fails unless all that the selector finds is on the screen with no scrolling. */
  async seesWhole(selector) {
    const hidden = (elements) =>
      elements
        .filter((element) => {
          const { left, right, bottom } = element.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom + scrollY > innerHeight;
        })
        .map((element) => element.outerHTML.slice(0, 80));
    await this.page.locator(selector).filter({ visible: true }).first().waitFor();
    assert.deepEqual(await this.page.$$eval(selector, hidden), []);
  }

  hears(text) {
    return this.page.locator('#announcer').getByText(text).first().waitFor({ state: 'attached' });
  }

  /** Starts a custom game, choosing options by label: `{Black: 'Person', Width: '5'}`. */
  async startGame(choices) {
    await this.visit();
    await this.press(/^Custom game/);
    for (const [label, option] of Object.entries(choices))
      await this.field(label).selectOption({ label: option });
    await this.press('Start');
    await this.page.locator('.status').waitFor();
  }

  /** Pastes a game, a position or a link onto the page. */
  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** Opens a game or a position for study. */
  async study(text) {
    await this.visit('library');
    await this.paste(text);
    await this.isOn('study');
  }

  async pointOf(name) {
    await this.board.scrollIntoViewIfNeeded();
    const shown = await this.board.evaluate(({ dataset }) => ({ ...dataset }));
    return pointOnBoard(name, shown, await this.board.boundingBox());
  }

  /** A dialog stays open until its change is saved, and takes any click meant for the board. */
  mayMove() {
    return this.page.locator('body:not(:has(dialog[open])) .table > .board.live').waitFor();
  }

  async hover(name) {
    await this.page.mouse.move(...(await this.pointOf(name)));
  }

  async click(name) {
    await this.mayMove();
    await this.page.mouse.click(...(await this.pointOf(name)));
  }

  async tap(name) {
    await this.mayMove();
    await this.page.touchscreen.tap(...(await this.pointOf(name)));
  }

  /** Drags with the mouse to a square or a fence, from a square or from `'row'`. */
  async drag(from, to) {
    await this.mayMove();
    await this.page.mouse.move(...(await this.#gripOf(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pointOf(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** As `drag`, with a finger. */
  async swipe(from, to) {
    await this.mayMove();
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch('touchStart', await this.#gripOf(from));
    await touch('touchMove', await this.pointOf(to));
    await touch('touchEnd');
  }

  async #gripOf(name) {
    if (name !== 'row') return this.pointOf(name);
    const box = await this.board.boundingBox();
    return [box.x + box.width / 2, box.y + box.height * 0.96];
  }

  /** Makes a move with the board's cursor. The board must have the focus, and face north. */
  async steer(move) {
    const [, , pawns, , turn] = (await this.position()).split('/');
    const from = placeOf(pawns.trim().split(' ')[turn - 1]);
    const { file, rank, lie } = placeOf(move);
    const steps = (count, more, less) => Array(Math.abs(count)).fill(count > 0 ? more : less);
    const keys = [
      ...steps(file - from.file, 'ArrowRight', 'ArrowLeft'),
      ...steps(rank - from.rank, 'ArrowUp', 'ArrowDown'),
      ...lie,
      'Enter',
    ];
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a button that saves a file, and gives the file's text. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFile(await file.path(), 'utf8');
  }

  /** The same person in a second tab. */
  async newTab() {
    return new User(await this.page.context().newPage(), this.url);
  }

  async type(move) {
    await this.mayMove();
    await this.field('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  /** Makes each move of `'e2 e8'` in turn, by mouse unless `make` says how. */
  async play(moves, make = (move) => this.click(move)) {
    for (const move of moves.split(' ')) {
      await this.mayMove();
      const before = await this.position();
      await make(move);
      await this.page.locator(`.table > .board:not([data-position="${before}"])`).waitFor();
    }
  }

  position() {
    return this.board.getAttribute('data-position');
  }

  seesPosition(position) {
    const shown = (wanted) =>
      document.querySelector('.table > .board').dataset.position?.replace(/ /g, '') === wanted;
    return this.page.waitForFunction(shown, position.replace(/ /g, ''));
  }

  /** The main line as the move panel shows it. */
  moves() {
    return this.page.$$eval('.round .move', (moves) => moves.map((move) => move.firstChild.data));
  }

  seesPlies(count) {
    const counted = (plies) => document.querySelectorAll('.round .move').length === plies;
    return this.page.waitForFunction(counted, count);
  }

  async seesMoves(expected) {
    const same = (line) =>
      [...document.querySelectorAll('.round .move')].map((move) => move.firstChild.data).join() ===
      line;
    await this.page.waitForFunction(same, expected.join()).catch(() => {});
    assert.deepEqual(await this.moves(), expected);
  }

  /** Waits until the library, which must be open, lists this many games. */
  seesGames(count) {
    const listed = (games) => document.querySelectorAll('.games li').length === games;
    return this.page.waitForFunction(listed, count);
  }

  /** Fails on any serious or critical finding of axe-core. */
  async checkAccessibility() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    const options = { resultTypes: ['violations'], preload: false };
    const { violations } = await this.page.evaluate((given) => window.axe.run(given), options);
    const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    assert.deepEqual(
      grave.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
}
