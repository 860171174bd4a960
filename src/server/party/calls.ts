import { fromPhoneSchema } from '../../formats/party/messages.ts';
import { hostEventSchema, knockSchema } from '../../formats/party/relay.ts';
import type { Context } from '../context.ts';
import { makeSpace, placeFor } from './admission.ts';
import { extraCostOf, HOST_RATE } from './allowance.ts';
import { Bundler } from './bundler.ts';
import type { Line, RelaySocket } from './line.ts';
import type { Switchboard } from './switchboard.ts';
import { tokenForPlace } from './tokens.ts';

type Listener = (...event: unknown[]) => void;

function hearPhone(board: Switchboard, line: Line, by: string): Listener {
  return (name, body) => {
    const message = name === 'say' && fromPhoneSchema.safeParse(body).data;
    if (!message) return line.hangUp();
    line.charge(extraCostOf(message));
    if (line.isOpen) board.pass({ kind: 'said', by, message });
  };
}

/** A bad message is only dropped, since hanging up on a main screen would stop its whole party. */
function hearHost({ log }: Context, board: Switchboard, by: string): Listener {
  let hasWarned = false;
  return (...sent) => {
    const event = hostEventSchema.safeParse(sent).data;
    const host = board.roster.get(by);
    if (!host) return;
    if (event?.[0] === 'tell') board.pass({ kind: 'told', by, seat: event[1], message: event[2] });
    else if (event) board.announce({ kind: 'ended', room: host.room });
    else if (!hasWarned) log.warn('A main screen sent a message that does not fit its schema.');
    hasWarned ||= !event;
  };
}

/** Admits a caller who has knocked, or sends it away, and then relays what it says. */
export async function answer(
  context: Context,
  board: Switchboard,
  line: Line,
  socket: RelaySocket,
  addresses: () => string[],
): Promise<void> {
  const knock = knockSchema.safeParse(socket.handshake.auth).data;
  if (!knock) return line.dismiss('refused');
  const place = await placeFor(context, board, knock, line.address);
  if (typeof place === 'string') return line.dismiss(place);
  const token = await tokenForPlace(context, place);

  // Nothing is awaited from here on, so the space that is found is still there when it is taken.
  if (!line.isOpen) return;
  if (!makeSpace(board, knock, place, line.address)) {
    if (knock.token !== null) return line.hangUp();
    return line.dismiss(knock.role === 'host' ? 'refused' : 'too-many-tries');
  }
  if (knock.role === 'host') {
    line.allowance.rate = HOST_RATE;
    if (knock.bundles) line.bundler = new Bundler((bundle) => socket.emit('bundle', bundle));
    const seats = board.roster.phonesIn(place.room).flatMap(({ seat }) => seat ?? []);
    socket.emit('room', { code: place.code, token, addresses: addresses() }, seats);
  } else socket.emit('seat', token);

  const id = board.join(line, place, context.config.now());
  const hear = knock.role === 'host' ? hearHost(context, board, id) : hearPhone(board, line, id);
  // A listener for one event is called a tick later, and so misses the last words before a goodbye.
  socket.onAny((...event: unknown[]) => line.isOpen && hear(...event));
  socket.on('disconnect', () => board.leave(id));
}
