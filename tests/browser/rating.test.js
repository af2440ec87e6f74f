// Rated games, the matching opponent, judged puzzles and the puzzle rating.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { NEWCOMER } from '../../web/rating/history.js';
import { levelNearest } from '../../web/rating/scale.js';
import { PHONE } from './support/chromium.js';
import { goTo, importFiles, withoutAnalysis } from './support/library.js';
import { onBothTransports, onTransport } from './support/suite.js';

const { puzzles } = JSON.parse(readFileSync('web/coach/puzzles.json'));
const FIVE_MOVES = 'e2 e3 e4 e5 e6';

/** Black's pawn keeps out of the way, so that the test decides each game. */
function scriptTheEngine(user) {
  const moves = 'd9 c9 b9 a9 a8 a7 a6'.split(' ');
  return user.page.context().route('**/api/stream', (route) => {
    const form = new URLSearchParams(route.request().postData());
    if (!form.has('level')) return route.fallback();
    const move = moves.find((each) => !form.get('record').includes(` ${each}`));
    return route.fulfill({ json: { reply: { move } } });
  });
}

async function startAndPlay(user, moves) {
  await (user.page.url() === 'about:blank' ? user.visit() : goTo(user, 'Play'));
  await user.press('Play Bellman');
  await user.sees('Rated, unless you take help');
  await user.play(moves);
  await user.mayMove();
}

onTransport(
  'site',
  'a matched game is rated once, and the next opponent follows the rating',
  async (user) => {
    await user.startGame({ Black: 'Matched to me' });
    const level = levelNearest(NEWCOMER.rating);
    await user.sees(`Bellman level ${level}`);
    await user.play('e2', (move) => user.tap(move));
    await user.mayMove();
    await user.press('Resign');
    await user.press('Resign');
    await user.sees(/^Your rating: \d+\? \(−\d+\)$/);
    await user.reload();
    await user.press('Rematch');
    await user.sees(/Bellman level 1\.\d/);
    await user.seesPlies(1);
    await user.visit('improve');
    await user.page.getByRole('link', { name: /^Rating After 1 game/ }).click();
    await user.sees(`Lost against level ${level}`);
    await user.sees('Bellman’s own scale');
    await user.seesWhole('.rating-graph, .rating button');
    await user.checkAccessibility();
  },
  PHONE,
);

onTransport('serve', 'help in any tab takes a game out, and odds are never rated', async (user) => {
  await scriptTheEngine(user);
  await withoutAnalysis(user);
  await startAndPlay(user, 'e2');
  await user.press('Take back');
  await user.sees('Not rated: you took a move back');
  await startAndPlay(user, 'e2');
  await user.press('Hint');
  await user.sees('Not rated: you took a hint');
  await startAndPlay(user, FIVE_MOVES);
  await (await user.newTab()).study(await user.position());
  await user.page.bringToFront();
  await user.sees('Not rated: you studied the position');
  await user.play('e7 e8 e9');
  await user.sees('White wins');
  await user.startGame({ 'Fences each': '5' });
  await user.play('e2');
  await user.press('Resign');
  await user.press('Resign');
  await user.sees('Black wins');
  await user.visit('rating');
  await user.sees('You get a rating with your first rated game');
});

onTransport(
  'serve',
  'an abandoned game is a loss until it is won, and a failed save loses nothing',
  async (user) => {
    await scriptTheEngine(user);
    await startAndPlay(user, FIVE_MOVES);
    await startAndPlay(user, 'e2');
    await user.visit('rating');
    await user.page.getByRole('link', { name: /^Unfinished against level 3/ }).click();
    await user.sees('Rated as a loss until you finish it');
    const refuse = (route) =>
      route.request().method() === 'GET'
        ? route.fallback()
        : route.fulfill({ json: { error: { code: 'refused', message: 'the disk is full' } } });
    await user.page.route('**/api/settings/game-rating', refuse);
    await user.play('e7 e8 e9');
    await user.sees('Your rating could not be saved');
    await user.page.unroute('**/api/settings/game-rating');
    const saved = user.page.waitForResponse((response) => response.request().method() === 'PUT');
    await user.visit('rating');
    await saved;
    await user.page.waitForFunction(() => !/game-rating/.test(Object.keys(localStorage)));
    await user.reload();
    await user.sees('after 1 rated game');
    await user.sees('Won against level 3');
  },
);

onBothTransports('a backup adds its results to the ratings, once', async (user) => {
  const sample = readFileSync('tests/formats/backup-ratings-1.jsonl', 'utf8');
  for (const text of [sample, sample.replace('"won"', '"another"')]) {
    await user.visit('library');
    await importFiles(user, { 'sample.jsonl': text });
    await user.sees('Settings and progress are restored');
  }
  assert.match(await user.download('Back up'), /"game-rating".*"another"/);
  await user.visit('rating');
  await user.sees('after 4 rated games');
  await user.visit('rating/puzzles');
  await user.sees('after 1 puzzle');
});

onBothTransports(
  'a judged puzzle answers a wrong move, and takes one that is as good',
  async (user) => {
    const file = JSON.parse(readFileSync('tests/formats/puzzles-2.json'));
    Object.assign(file.puzzles[0], { position: 'a5 / / e7 e2 / 6 0 / 1', winning: ['d1h'] });
    const buffer = Buffer.from(JSON.stringify(file));
    await user.visit('puzzles/own');
    await user.page
      .locator('.puzzles input[type=file]')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
    await user.sees('Judged, not proven');
    await user.click('e8');
    await user.sees(/^e8 loses: Black answers e1\. \w/);
    await user.seesPosition('a5 / / e8 e1 / 6 0 / 1');
    await user.seesWhole('.table > .board, .message, .attempt button, .puzzle-heading');
    await user.press('Try again');
    await user.click('e1h');
    await user.sees(/^Solved!.*judged by a deep search, not proven/);
    await user.press('Study');
    await user.isOn('study');
    await user.sees('f1h');
  },
  { viewport: PHONE.viewport },
);

onTransport('site', 'only the first try at a puzzle is rated', async (user) => {
  const index = puzzles.findIndex(({ judged }) => judged);
  await user.visit(`puzzles/all/${index + 1}`);
  await user.click(puzzles[index].winning.at(-1));
  await user.sees(/^You: \d+\? \(\+\d+\)$/);
  await user.reload();
  await user.press('Hint');
  await user.press('Skip');
  await user.page.locator(`.puzzle-heading h2:not(:text-is("Puzzle ${index + 1}"))`).waitFor();
  await user.press('Hint');
  await user.sees(/^You: \d+\? \(−\d+\)$/);
  await user.checkAccessibility();
  await user.visit('improve');
  await user.sees('1 of 2 puzzles solved at the first try');
});
