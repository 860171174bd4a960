import { MOST_PROBLEMS } from '../game/maths/worksheet/worksheet.ts';
import { DEFAULT_PORT } from '../server/config.ts';
import { EVERY_LANGUAGE } from '../text/languages.ts';
import { usualDataFolder } from './hosting/data-folder.ts';
import { USUAL_COUNT } from './worksheet.ts';

export const HELP = `Usage: fortune-hunter serve [--port N] [--data DIR] [--lan] [--cert FILE --key FILE]
       fortune-hunter backup FILE [--data DIR]
       fortune-hunter restore FILE [--data DIR] [--replace]
       fortune-hunter reset-password USERNAME [--data DIR]
       fortune-hunter invite [--data DIR]
       fortune-hunter check FILE [--json]
       fortune-hunter worksheet --standard ID [--count N] [--seed N] [--json]

serve runs the game and the classroom server, for this computer alone unless you add --lan.
backup copies the server's data into one new file, even while the server runs.
restore puts a backup into the database of a server that is stopped.
reset-password asks for an adult's new password, and sets it.
invite makes a code with which one adult can register from another computer.
check reads a level, a quiz or a roster and lists its problems by line. It proves that a level
can be finished, and says which questions of a quiz can be played.
worksheet writes a printable page of problems and their answer key. Save it with "> sheet.html".

Options of the server:
  --port N             The port (default ${DEFAULT_PORT}). Browsers keep saves by address and port
  --data DIR           The data folder (default ${usualDataFolder(process)})
  --lan                Let other devices on the network in, and show the address as a QR code
  --cert FILE          A certificate in PEM form, for HTTPS
  --key FILE           The certificate's private key
  --allow-host NAME    A public host name of this server. Repeat it for more
  --proxy ADDRESS      The IP address or range of an HTTPS proxy in front. Repeat it for more
  --open-registration  Let any adult register with no invitation
  --replace            Let restore replace a database that has accounts, keeping a backup of it

The server also reads DATABASE_URL, SECRET_KEY, CORS_ORIGINS, EXTERNAL_QUESTION_API_URL and
EXTERNAL_QUESTION_API_KEY. It needs none of them.

Options of worksheet:
  --standard ID  A Massachusetts or Common Core standard, like 4.N.12 or 4.NBT.B.5
  --skill ID     A skill in place of a standard, like long-division. Repeat it to mix skills
  --count N      How many problems, from 1 to ${MOST_PROBLEMS} (default ${USUAL_COUNT})
  --seed N       The same seed gives the same sheet (default: a new one, printed on the sheet)
  --level NAME   easier, grade or hardest (default grade)
  --language ID  The sheet's language: ${EVERY_LANGUAGE.join(' or ')} (default en)

Other options:
  --json         Print the result of check or worksheet as JSON
  -h, --help     Show this help
  -v, --version  Show the version

The exit code is 0 for success, 1 if the command failed or a checked file is not usable, and 2 for
a mistake in the command.`;
