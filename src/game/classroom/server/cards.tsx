import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Admission, type Card, CLASSES } from '../../../formats/api/classes.ts';
import { PasswordPicture } from '../../ui/pictures.tsx';
import { Qr } from '../../ui/qr.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { Fetching, useFetched } from '../fetched.tsx';
import { byName } from '../names.ts';
import { Confirm, Field, Notice, useTask } from '../widgets/index.ts';
import { pupilOrigins } from './addresses.ts';
import type { Ask } from './source.ts';

const OPEN_TO_THE_ROOM = ['fortune-hunter serve --lan', 'npm start -- --lan'];

interface CardProps {
  card: Card;
  code: string;
  origin: string;
  onReset: () => void;
}

function SignInCard({ card: { name, pictures }, code, origin, onReset }: CardProps): JSX.Element {
  const say = useSay();
  return (
    <li class="sign-in-card">
      <h3>{name}</h3>
      <div class="sign-in-way">
        <dl>
          <dt>{say('class.cards.address')}</dt>
          <dd class="sign-in-address">{`${origin}/#/join`}</dd>
          <dt>{say('class.cards.code')}</dt>
          <dd class="class-code">{code}</dd>
        </dl>
        <Qr text={`${origin}/#/join/${code}`} label={say('class.cards.qr')} />
      </div>
      <p class="class-quiet">{say('class.cards.pictures')}</p>
      <ol class="sign-in-pictures">
        {pictures.map((picture, place) => (
          <li key={place}>
            <PasswordPicture picture={picture} />
            {say(`picture.${picture}`)}
          </li>
        ))}
      </ol>
      <Confirm
        small
        action={say('class.cards.reset')}
        label={say('class.cards.reset-for', { name })}
        question={say('class.cards.reset-question', { name })}
        yes={say('class.cards.reset-yes')}
        onConfirm={onReset}
      />
    </li>
  );
}

interface Props {
  ask: Ask;
  /** Where the teacher reaches the server. */
  origin: string;
  classId: string;
}

function CardSheet(props: Props & { admission: Admission; onChanged: () => void }): JSX.Element {
  const { ask, origin, classId, admission, onChanged } = props;
  const say = useSay();
  const cards = byName(admission.cards, useServices().locale);
  const origins = pupilOrigins(origin, admission.addresses);
  const [address, setAddress] = useState(origins[0] ?? origin);
  const [only, setOnly] = useState('');
  const task = useTask();
  const reset = ({ id, name }: Card): void =>
    task.run(
      () => ask(CLASSES.resetPictures, { params: { class_id: classId, pupil_id: id } }),
      () => {
        setOnly(id);
        onChanged();
        return { key: 'class.cards.was-reset', params: { name } };
      },
    );

  return (
    <>
      <div class="class-stack no-print">
        <p>{say(cards.length > 0 ? 'class.cards.text' : 'class.cards.none')}</p>
        {origins.length === 0 && (
          <Notice kind="bad">
            <span>{say('class.cards.loopback')}</span>
            {OPEN_TO_THE_ROOM.map((command) => (
              <code key={command}>{command}</code>
            ))}
          </Notice>
        )}
        <div class="class-row">
          <Field label={say('class.cards.which')}>
            <select value={only} onChange={(event) => setOnly(event.currentTarget.value)}>
              <option value="">{say('class.cards.all')}</option>
              {cards.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
          {origins.length > 1 && (
            <Field label={say('class.cards.network')}>
              <select value={address} onChange={(event) => setAddress(event.currentTarget.value)}>
                {origins.map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </select>
            </Field>
          )}
        </div>
        {task.notice}
      </div>
      <ul class="sign-in-cards">
        {cards
          .filter(({ id }) => only === '' || id === only)
          .map((card) => (
            <SignInCard
              key={card.id}
              card={card}
              code={admission.code}
              origin={address}
              onReset={() => reset(card)}
            />
          ))}
      </ul>
    </>
  );
}

export function SignInCards(props: Props): JSX.Element {
  const say = useSay();
  const admission = useFetched(() => props.ask(CLASSES.admission, { params: { class_id: props.classId } }));
  return (
    <section class="class-stack">
      <h2 class="no-print">{say('class.tab.cards')}</h2>
      <Fetching of={admission} />
      {admission.value && <CardSheet {...props} admission={admission.value} onChanged={admission.refresh} />}
    </section>
  );
}
