import { vi } from 'vitest';
// These share one test file, since loading the server costs more than most of them do.
import './api/accounts.ts';
import './api/classes.ts';
import './api/database.ts';
import './api/http.ts';
import './api/joining.ts';
import './api/records.ts';
import './api/sync.ts';
import './api/walk.ts';

// The tests of reports count the answers that are folded.
vi.mock(import('../../../src/game/learning/class/record.ts'), async (original) => {
  const record = await original();
  return { ...record, addToRecord: vi.fn(record.addToRecord) };
});
