import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import type { BattleView } from '../../rules/view.ts';
import { creatureName } from '../narration.ts';
import './nameplate.css';

/** A boss's bar is cut into its phases. */
function Health({ battle: { health, fullHealth, boss } }: { battle: BattleView }): JSX.Element {
  const say = useSay();
  const numbers = { health, most: fullHealth };
  const label = boss
    ? say('battle.boss-health', { ...numbers, phase: boss.phase + 1, phases: boss.phases })
    : say('battle.health', numbers);
  return (
    <span class="foe-health" role="img" aria-label={label}>
      <span class="meter health" style={{ '--parts': boss?.phases ?? 1 }}>
        <span style={{ width: `${(100 * health) / fullHealth}%` }} />
      </span>
      {say('number', { number: health })}
    </span>
  );
}

interface Props {
  battle: BattleView;
  /** Says what the creature is weak to, while there is an attack to choose. */
  advises?: boolean;
  children?: ComponentChildren;
}

export function Nameplate({ battle, advises, children }: Props): JSX.Element {
  const say = useSay();
  const { creature, waiting, weakness } = battle;
  const health = useMemo(() => <Health battle={battle} />, [battle]);
  return (
    <p class={battle.boss ? 'plate nameplate boss' : 'plate nameplate'}>
      {say(creatureName(creature))}
      {health}
      {waiting.length > 0 && (
        <span class="next-in-line">{say('battle.more', { count: waiting.length })}</span>
      )}
      {advises && weakness && (
        <span class="weakness">
          <Icon name={weakness} />
          {say(`battle.weak-to.${weakness}`)}
        </span>
      )}
      {children}
    </p>
  );
}
