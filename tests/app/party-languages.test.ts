import { wordsOf } from '../../tools/driver/words.ts';
import { expect, longTest, say } from './party-fixtures.ts';

const spanish = wordsOf('es');

async function seatLuz(phoneAt, address) {
  const phone = await phoneAt(address, 'es');
  await phone.join('Luz');
  return phone;
}

longTest('a Spanish phone guesses in Spanish in an English room', async ({ party, phoneAt }) => {
  const { main, address } = await party({ mode: 'guess', rounds: 1, players: 1 });
  const phone = await seatLuz(phoneAt, address);
  await main.start();
  await phone.guess(`¿Es un ${spanish(`party.word.${await main.word()}`)}?`);
  await main.tab.waitFor('party/results');
  expect((await main.view()).players).toMatchObject([{ name: 'Luz', place: 1 }]);
});

longTest('the four words to pick from are in a guest’s language too', async ({ party, phoneAt }) => {
  const { main, address } = await party({ mode: 'guess', rounds: 1, picks: true, players: 1 });
  await seatLuz(phoneAt, address);
  await main.start();
  const { choices } = (await main.view()).word;
  await expect(main.find('.host-choices b')).toHaveText(
    choices.map((id) => say(`party.word.${id}`) + spanish(`party.word.${id}`)),
  );
});
