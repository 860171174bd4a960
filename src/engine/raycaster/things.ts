import type { Framebuffer } from '../framebuffer.ts';
import { shadeRow } from '../shades.ts';
import { CLEAR } from '../sprites.ts';
import { fogAt, shadeOf, slantShade } from './light.ts';
import { CELL, lightOffset } from './surface.ts';
import { type Billboard, type Camera, type Panel, type Thing, toCamera } from './world.ts';

export interface Target {
  frame: Framebuffer;
  /** How far away the wall is in each column. */
  depths: Float32Array;
  columnLight: Int32Array;
}

/** A billboard within this share of its true size is drawn at its true size, which keeps its pixels even. */
const SNAP = 0.17;
/** Nearer than this, a billboard would fill the screen with a few huge pixels. */
const NEAREST_BILLBOARD = 1;
const NEAREST_TO_FREE_CAMERA = 0.25;

function snapped(scale: number): number {
  return scale > 1 ? Math.max(1, scale - SNAP) : Math.min(1, scale / (1 - SNAP));
}

function drawBillboard(target: Target, camera: Camera, billboard: Billboard): void {
  const { side, depth } = toCamera(camera, billboard);
  if (depth < (camera.free ? NEAREST_TO_FREE_CAMERA : NEAREST_BILLBOARD)) return;
  const { pixels, width, height, shades } = target.frame;
  const { bitmap } = billboard;
  const scale = camera.free ? billboard.trueSizeAt / depth : snapped(billboard.trueSizeAt / depth);
  const middle = Math.round(width / 2 + (side * camera.focal) / depth);
  const ground = camera.horizon + (camera.eye * camera.focal) / depth;
  if (billboard.shadow > 0) {
    const isHidden = (column: number): boolean => depth > (target.depths[column] as number);
    target.frame.shadow(middle, Math.round(ground) - 2, billboard.shadow * scale, isHidden);
  }

  const across = Math.round(bitmap.width * scale);
  const down = Math.round(bitmap.height * scale);
  const left = middle - (across >> 1);
  const top = Math.round(ground - (billboard.z * camera.focal) / depth) - down;
  const { pixels: colors, width: pitch } = bitmap;
  const table = shades.plain;
  const shade = shadeRow(billboard.light + Math.min(0, 0.75 - fogAt(depth))) | 0;
  const first = Math.max(0, top) | 0;
  const end = Math.min(height, top + down) | 0;
  const stepV = Math.floor((bitmap.height / down) * 65536) | 0;
  for (let x = Math.max(0, left) | 0; x < Math.min(width, left + across); x++) {
    if (depth > (target.depths[x] as number)) continue;
    const u = Math.floor(((x - left + 0.5) * bitmap.width) / across) | 0;
    let v = Math.floor((first - top + 0.5) * stepV) | 0;
    for (let y = first, at = first * width + x; y < end; y++, at += width, v += stepV) {
      const color = colors[(v >> 16) * pitch + u] as number;
      if (color !== CLEAR) pixels[at] = table[shade + color] as number;
    }
  }
}

function drawPanel({ frame, depths, columnLight }: Target, camera: Camera, panel: Panel): void {
  const a = toCamera(camera, panel.left);
  const b = toCamera(camera, panel.right);
  if (a.depth < camera.near && b.depth < camera.near) return;
  const { pixels, width, height } = frame;
  const { texels, width: across, height: down } = panel.surface;
  const shades = frame.shades.firelit;
  const slant = slantShade((b.side - a.side) / Math.hypot(b.side - a.side, b.depth - a.depth));
  for (let x = 0; x < width; x++) {
    const slope = (x + 0.5 - width / 2) / camera.focal;
    const share = (slope * a.depth - a.side) / (b.side - a.side - slope * (b.depth - a.depth));
    if (!(share >= 0 && share < 1)) continue;
    const depth = a.depth + share * (b.depth - a.depth);
    // A panel may lie flat against a wall, and then rounding must not hide it.
    if (depth < camera.near || depth > (depths[x] as number) + 0.01) continue;

    const scale = camera.focal / depth;
    const top = camera.horizon - (down / CELL - camera.eye) * scale;
    const first = Math.max(0, Math.ceil(top - 0.5)) | 0;
    const stop = (Math.min(height, Math.ceil(camera.horizon + camera.eye * scale - 0.5)) * width) | 0;
    const u = Math.floor(share * across) | 0;
    const fog = lightOffset(-fogAt(depth) - slant);
    const stepV = Math.floor((CELL / scale) * 65536) | 0;
    const firstV = Math.floor((first + 0.5 - top) * stepV) | 0;
    // As for a wall, each of four passes has one light all the way down.
    for (let pass = 0; pass < 4; pass++) {
      const light = fog + (columnLight[((first + pass) & 3) * width + x] as number);
      let v = (firstV + pass * stepV) | 0;
      for (let at = (first + pass) * width + x; at < stop; at += width * 4, v = (v + stepV * 4) | 0) {
        const texel = texels[(v >> 16) * across + u] as number;
        if ((texel & 63) !== CLEAR) pixels[at] = shadeOf(shades, texel + light);
      }
    }
  }
}

function depthOf(camera: Camera, thing: Thing): number {
  if (thing.kind === 'billboard') return toCamera(camera, thing).depth;
  return Math.max(toCamera(camera, thing.left).depth, toCamera(camera, thing.right).depth);
}

/** Draws billboards and panels from far to near, each hidden where a wall is nearer. */
export function drawThings(target: Target, camera: Camera, things: readonly Thing[], far: number): void {
  const ahead = things
    .map((thing) => ({ thing, depth: depthOf(camera, thing) }))
    .filter(({ depth }) => depth > camera.near && depth < far)
    .sort((one, other) => other.depth - one.depth);
  for (const { thing } of ahead) {
    if (thing.kind === 'billboard') drawBillboard(target, camera, thing);
    else drawPanel(target, camera, thing);
  }
}
