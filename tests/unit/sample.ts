/** How many cases a large seeded check runs: a sample in `npm test`, all in `npm run test:long`. */
export const sample = (quick, full) => (process.env.LONG_TESTS ? full : quick);
