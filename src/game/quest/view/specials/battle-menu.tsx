import type { JSX } from 'preact';
import { SPECIAL_KINDS, type SpecialKind } from '../../../../formats/quest-content.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import type { BattleView } from '../../rules/view.ts';

export type MenuChoice = 'attack' | SpecialKind | 'item' | 'flee' | 'rest';

interface Props {
  battle: BattleView;
  onChoose: (choice: MenuChoice) => void;
}

/** A resting one can still be pressed, since the rules then say how to wake it. */
function SpecialKey({ special, battle, onChoose }: Props & { special: SpecialKind }): JSX.Element {
  const say = useSay();
  const damage = battle.damages[special];
  const standing = !battle.charged ? 'resting' : battle.weakness === special ? 'strong' : 'ready';
  const power = say(`battle.damage-${standing}`, { damage });
  return (
    <Button
      class={`special special-${special} ${standing}`}
      label={say(`battle.special-${standing}`, { move: say(`battle.${special}`), power })}
      effect={battle.charged ? 'select' : null}
      onPress={() => onChoose(special)}
    >
      <Icon name={special} />
      <span class="special-words">
        {say(`battle.${special}`)}
        <span class="special-damage">
          <Icon name={standing === 'resting' ? 'hourglass' : standing === 'strong' ? 'star' : 'bolt'} />
          {power}
        </span>
      </span>
    </Button>
  );
}

/**
 * It opens on the attack, after an item or a failed escape too, so one press leads to the next problem.
 * Practice has no special attacks, no items, and nowhere to flee to.
 */
export function BattleMenu({ battle, practice, onChoose }: Props & { practice: boolean }): JSX.Element {
  const say = useSay();
  const { bonus } = battle;
  return (
    <div class={practice ? 'battle-menu practicing' : 'battle-menu'}>
      <Button class={bonus ? 'attack critical' : 'attack'} first onPress={() => onChoose('attack')}>
        <Icon name={bonus ? 'crown' : 'sword'} />
        {say(bonus ? 'battle.critical' : 'battle.attack')}
      </Button>
      {practice ? (
        <Button class="rest" onPress={() => onChoose('rest')}>
          <Icon name="hourglass" />
          {say('battle.rest')}
        </Button>
      ) : (
        <>
          <Button onPress={() => onChoose('item')}>
            <Icon name="bag" />
            {say('battle.item')}
          </Button>
          <Button unavailable={!battle.canFlee} effect={null} onPress={() => onChoose('flee')}>
            <Icon name="boot" />
            {say('battle.flee')}
          </Button>
          {SPECIAL_KINDS.map((special) => (
            <SpecialKey key={special} special={special} battle={battle} onChoose={onChoose} />
          ))}
        </>
      )}
    </div>
  );
}
