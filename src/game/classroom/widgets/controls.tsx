import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useSay } from '../../ui/services.ts';

interface ButtonProps {
  /** Without it, the button submits its form. */
  onPress?: () => void;
  kind?: 'main' | 'danger';
  small?: boolean;
  disabled?: boolean;
  /** What a screen reader says, where the words alone do not tell one row's button from another's. */
  label?: string | undefined;
  children: ComponentChildren;
}

export function Button({ onPress, kind, small, disabled, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type={onPress ? 'button' : 'submit'}
      class={`class-button ${kind ? `is-${kind}` : ''} ${small ? 'is-small' : ''}`}
      disabled={disabled}
      aria-label={label}
      onClick={() => onPress?.()}
    >
      {children}
    </button>
  );
}

export function PrintButton(): JSX.Element {
  return <Button onPress={() => print()}>{useSay()('class.print')}</Button>;
}

interface FileProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onFiles, children }: FileProps): JSX.Element {
  function take({ currentTarget: field }: TargetedEvent<HTMLInputElement>): void {
    const [first, ...rest] = Array.from(field.files ?? []);
    // Otherwise choosing the same file again would be no change.
    field.value = '';
    if (first) onFiles([first, ...rest]);
  }
  return (
    <label class="class-button is-file">
      {children}
      <input class="for-reader" type="file" accept={accept} multiple={multiple} onChange={take} />
    </label>
  );
}

interface FieldProps {
  label: string;
  hint?: string | undefined;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps): JSX.Element {
  return (
    <div>
      <label class="class-field">
        <span>{label}</span>
        {children}
      </label>
      {hint && <p class="class-quiet">{hint}</p>}
    </div>
  );
}

interface TextProps extends Omit<FieldProps, 'children'> {
  value: string;
  onValue: (value: string) => void;
  type?: 'text' | 'password' | 'email';
  required?: boolean;
  maxLength?: number;
  autocomplete?: string;
  inputMode?: 'numeric' | 'url';
}

export function TextField({ label, hint, onValue, type = 'text', ...rest }: TextProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      <input
        autocomplete="off"
        {...rest}
        type={type as 'text'}
        onInput={(event) => onValue(event.currentTarget.value)}
      />
    </Field>
  );
}

interface CheckProps {
  checked: boolean;
  onChecked: (checked: boolean) => void;
  /** With the name of a group, it is one of that group's radio buttons. */
  group?: string;
  children: ComponentChildren;
}

export function Check({ checked, onChecked, group, children }: CheckProps): JSX.Element {
  return (
    <label class="class-check">
      <input
        type={(group ? 'radio' : 'checkbox') as 'checkbox'}
        name={group}
        checked={checked}
        onChange={(event) => onChecked(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Form(props: { onSubmit: () => void; children: ComponentChildren }): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    props.onSubmit();
  }
  return (
    <form class="class-stack" onSubmit={submit}>
      {props.children}
    </form>
  );
}
