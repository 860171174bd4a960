// These share one test file, since loading the server costs more than most of them do.
import './api/accounts.ts';
import './api/classes.ts';
import './api/database.ts';
import './api/http.ts';
import './api/joining.ts';
import './api/sync.ts';
import './api/walk.ts';
