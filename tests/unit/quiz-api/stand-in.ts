import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

const GAP_MS = 5000;

const resultAt = (i) => ({
  type: i % 10 === 9 ? 'boolean' : 'multiple',
  category: 'Science &amp; Nature',
  difficulty: ['easy', 'medium', 'hard'][i % 3],
  question: `What&#039;s &quot;number ${i}&quot;?`,
  correct_answer: i % 10 === 9 ? 'False' : `Caf&eacute; ${i}`,
  incorrect_answers: i % 10 === 9 ? ['True'] : ['Red', 'Green', 'Blue'],
});

/** Open Trivia DB on loopback, by the clock `now`. `faults` are handlers that take the next requests in its place. */
export async function openStandIn(now, size = 200) {
  const standIn = { url: '', requests: [], limited: 0, faults: [], tokens: new Map() };
  const all = Array.from({ length: size }, (_, i) => resultAt(i));
  let last = -Infinity;

  function replyTo({ pathname, searchParams: query }) {
    if (now() - last < GAP_MS) return (standIn.limited++, { response_code: 5, results: [] });
    last = now();
    if (pathname === '/api_token.php') {
      const token = `token${standIn.requests.length}`;
      standIn.tokens.set(token, new Set());
      return { response_code: 0, token };
    }
    const [amount, token] = [Number(query.get('amount')), query.get('token')];
    const difficulty = query.get('difficulty');
    const isValid = amount >= 1 && amount <= 50 && [null, 'easy', 'medium', 'hard'].includes(difficulty);
    const pool = all.filter((result) => (difficulty ?? result.difficulty) === result.difficulty);
    const seen = token === null ? new Set() : standIn.tokens.get(token);
    const results = pool.filter((result) => !seen?.has(result)).slice(0, amount);
    const code = !isValid ? 2 : !seen ? 3 : pool.length < amount ? 1 : results.length < amount ? 4 : 0;
    if (code === 0) for (const result of results) seen.add(result);
    return { response_code: code, results: code === 0 ? results : [] };
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url, standIn.url);
    standIn.requests.push({ url, authorization: request.headers.authorization });
    const fault = standIn.faults.shift();
    if (fault) return fault(response);
    const reply = replyTo(url);
    response.writeHead(reply.response_code === 5 ? 429 : 200).end(JSON.stringify(reply));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  standIn.url = `http://127.0.0.1:${server.address().port}/api.php`;
  standIn.close = () => (server.closeAllConnections(), server.close());
  onTestFinished(standIn.close);
  return standIn;
}

export const code = (response_code) => (response) =>
  response.end(JSON.stringify({ response_code, results: [] }));
