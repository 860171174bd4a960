import { ACCOUNTS } from '../../formats/api/accounts.ts';
import { admitPupil, readmitPupil } from '../classes/joining.ts';
import type { Context } from '../context.ts';
import { requirePrivate, type Whence } from '../http/callers.ts';
import { DONE, type Route } from '../http/route.ts';
import { Refused } from '../refused.ts';
import { VERSION } from '../version.ts';
import { endTokens, profileOf, signIn, withToken } from './accounts.ts';
import { checkPassword, editAdult, register } from './adults.ts';
import { invite } from './invitations.ts';
import { paceRegistering } from './throttle.ts';
import { requireFullToken } from './tokens.ts';

export function accountRoutes(route: Route, context: Context): void {
  const { config, database } = context;
  const isOpenTo = ({ isLocal }: Whence): boolean => isLocal || config.openRegistration;

  route(ACCOUNTS.health, async ({ whence }) => {
    await database.queries.selectFrom('settings').select('name').limit(1).execute();
    return {
      app: 'fortune-hunter' as const,
      version: VERSION,
      registration: isOpenTo(whence) ? ('open' as const) : ('invitation' as const),
      adultsMaySignIn: whence.isPrivate,
    };
  });

  route(ACCOUNTS.register, async ({ body, whence }) => {
    requirePrivate(whence);
    const invitation = isOpenTo(whence) ? null : body.invitation;
    if (invitation === undefined)
      throw new Refused('needs-invitation', "Register on the server's own machine, or with an invitation.");
    if (!whence.isLocal) await paceRegistering(context, whence.address);
    return signIn(context, { ...(await register(context, body, invitation)), play: body.play });
  });

  route(ACCOUNTS.login, async ({ body, whence }) => {
    requirePrivate(whence);
    return signIn(context, { ...(await checkPassword(context, body, whence.address)), play: body.play });
  });

  route(ACCOUNTS.join, async ({ body, whence }) =>
    signIn(context, await admitPupil(context, body, whence.address)),
  );

  route(ACCOUNTS.rejoin, async ({ body, whence }) =>
    signIn(context, await readmitPupil(context, body, whence.address)),
  );

  route(ACCOUNTS.renew, ({ account }) => withToken(context, account));

  route(ACCOUNTS.logout, async ({ account }) => {
    requireFullToken(account);
    await endTokens(database.queries, account.id);
    return DONE;
  });

  route(ACCOUNTS.profile, ({ account }) => profileOf(database.queries, account));

  route(ACCOUNTS.editProfile, async ({ account, body, whence }) =>
    withToken(context, await editAdult(context, account, body, whence.address)),
  );

  route(ACCOUNTS.invite, () => invite(database, config.now()));
}
