/** An element as plain data. The app turns it into DOM, and the command into HTML. */
export interface Markup {
  tag: string;
  attributes: Record<string, string | number>;
  children: (Markup | string)[];
}

export function element(
  tag: string,
  attributes: Markup['attributes'] = {},
  ...children: Markup['children']
): Markup {
  return { tag, attributes, children };
}

function escaped(text: string | number): string {
  return String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Text stays text: every string is escaped. */
export function toHtml(node: Markup | string): string {
  if (typeof node === 'string') return escaped(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${node.tag}${attributes.join('')}>${node.children.map(toHtml).join('')}</${node.tag}>`;
}
