// The signature as a form. It edits its own copy in place, and reports each change.
import { ENUMS } from '../../src/d3d12/constants';
import {
  APPEND,
  DEFAULT_SAMPLER,
  REGISTER_CLASSES,
  claimsOf,
  placeName,
  type DescriptorRange,
  type DescriptorTable,
  type Place,
  type Problem,
  type Register,
  type RootParameter,
  type RootSignature,
  type StaticSampler,
  type Visibility,
} from '../../src/d3d12/root-signature';
import { RANGE_CLAUSES } from '../../src/d3d12/root-signature/vocabulary';
import type { RegisterClass } from '../../src/hlsl/reflection';
import { button, el, fill } from '../cell/dom';
import { choice, wholeNumber } from './fields';
import { hueOf } from './hue';

type Kind = 'constants' | 'table' | RegisterClass;
type Options<Value> = [Value, string][];

const FLAG = ENUMS.D3D12_DESCRIPTOR_RANGE_FLAG;
const KINDS: Options<Kind> = [
  ['constants', 'Constants'],
  ['b', 'Root CBV'],
  ['t', 'Root SRV'],
  ['u', 'Root UAV'],
  ['table', 'Table'],
];
const DATA: Options<number> = [
  [0, 'Default'],
  [FLAG.DATA_VOLATILE, 'Volatile'],
  [FLAG.DATA_STATIC_WHILE_SET_AT_EXECUTE, 'While set'],
  [FLAG.DATA_STATIC, 'Static'],
];
const DESCRIPTORS: Options<number> = [
  [0, 'Static'],
  [FLAG.DESCRIPTORS_VOLATILE, 'Volatile'],
  [FLAG.DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS, 'Checked'],
];
const FILTERS: Options<number> = [
  [ENUMS.D3D12_FILTER.MIN_MAG_MIP_POINT, 'Point'],
  [ENUMS.D3D12_FILTER.MIN_MAG_MIP_LINEAR, 'Linear'],
  [ENUMS.D3D12_FILTER.ANISOTROPIC, 'Anisotropic'],
];
const inWords = (name: string): string => name[0] + name.slice(1).toLowerCase().replaceAll('_', ' ');
const VISIBILITIES = Object.keys(ENUMS.D3D12_SHADER_VISIBILITY)
  .filter((name) => name !== 'AMPLIFICATION')
  .map((name) => [name, inWords(name)]) as Options<Visibility>;
const ADDRESS_MODES = Object.entries(ENUMS.D3D12_TEXTURE_ADDRESS_MODE).map(([name, mode]) => [
  mode,
  inWords(name),
]) as Options<number>;

export class ParameterList {
  private signature!: RootSignature;

  constructor(
    private readonly root: HTMLElement,
    private readonly onChange: (signature: RootSignature) => void,
  ) {}

  show(signature: RootSignature): void {
    this.signature = structuredClone(signature);
    this.draw();
  }

  mark(problems: Problem[]): void {
    const faulty = new Set(problems.map(({ place }) => placeName(place)));
    for (const row of this.root.querySelectorAll('.entry'))
      row.classList.toggle('faulty', faulty.has(row.getAttribute('aria-label')!));
  }

  private draw(): void {
    const { parameters, staticSamplers } = this.signature;
    const focused = this.root.contains(document.activeElement) && document.activeElement!.ariaLabel;
    const flagsOpen = Boolean(this.root.querySelector('details')?.open);
    const addParameter = (): void => this.reshape(() => parameters.push(this.newParameter('b', 'ALL')));
    const sampler = (): StaticSampler => ({
      ...this.freeRegister('s'),
      desc: { ...DEFAULT_SAMPLER },
      visibility: 'ALL',
    });
    fill(
      this.root,
      ...parameters.map((entry, index) => this.parameterRow(entry, index)),
      ...staticSamplers.map((entry, index) => this.samplerRow(entry, index)),
      el(
        'div',
        { class: 'additions' },
        button('+ Parameter', addParameter, { 'aria-label': 'Add a parameter' }),
        button('+ Static sampler', () => this.reshape(() => staticSamplers.push(sampler())), {
          'aria-label': 'Add a static sampler',
        }),
        this.rootFlags(flagsOpen),
      ),
    );
    if (!focused) return;
    const same = this.root.querySelector<HTMLElement>(`[aria-label="${focused}"]:not(:disabled)`);
    (same ?? this.root).focus({ preventScroll: true });
  }

  private changed(): void {
    this.onChange(structuredClone(this.signature));
  }

  /** For a change that alters which controls there are. */
  private reshape(change: () => unknown): void {
    change();
    this.draw();
    this.changed();
  }

  private setter<Target, Field extends keyof Target>(
    target: Target,
    field: Field,
  ): (value: Target[Field]) => void {
    return (value) => {
      target[field] = value;
      this.changed();
    };
  }

  private freeRegister(registerClass: RegisterClass): Register {
    const taken = claimsOf(this.signature).filter(
      (claim) => claim.registerClass === registerClass && !claim.space,
    );
    const free = (register: number): boolean =>
      taken.every((claim) => register < claim.register || register > claim.last);
    const register = [0, ...taken.map(({ last }) => (last + 1) >>> 0)].find(free) ?? 0;
    return { registerClass, register, space: 0 };
  }

  private newRange(register: Register): DescriptorRange {
    return { ...register, count: 1, offset: APPEND, flags: 0 };
  }

  /** Keeps the register that `old` fed, where the new kind can feed it. */
  private newParameter(kind: Kind, visibility: Visibility, old?: RootParameter): RootParameter {
    const fed = old?.kind === 'table' ? old.ranges[0] : old;
    const registerClass = kind === 'table' ? (fed?.registerClass ?? 't') : kind === 'constants' ? 'b' : kind;
    const { register, space } = fed?.registerClass === registerClass ? fed : this.freeRegister(registerClass);
    const place = { registerClass, register, space };
    if (kind === 'table') return { kind, ranges: [this.newRange(place)], visibility };
    if (kind === 'constants') return { kind, ...place, count: 4, visibility };
    return { kind: 'descriptor', ...place, flags: 0, visibility };
  }

  private row(place: Place, badge: string, siblings: unknown[], fields: HTMLElement[]): HTMLElement {
    const name = placeName(place);
    const index = place.range ?? place.parameter ?? place.sampler!;
    const action = (glyph: string, label: string, change: () => unknown, disabled = false): HTMLElement =>
      button(glyph, () => this.reshape(change), {
        class: 'button quiet icon',
        'aria-label': label,
        title: label,
        disabled,
      });
    const moveUp = (): unknown => siblings.splice(index - 1, 0, ...siblings.splice(index, 1));
    return el(
      'div',
      { class: 'entry', role: 'group', 'aria-label': name, 'data-hue': hueOf(place) },
      el('b', { 'aria-hidden': 'true' }, badge),
      el('div', { class: 'fields' }, ...fields),
      action('↑', `Move ${name} up`, moveUp, index === 0),
      action('×', `Remove ${name}`, () => siblings.splice(index, 1)),
    );
  }

  private registerFields(name: string, entry: Register): HTMLElement[] {
    return [
      wholeNumber(name, `Register ${entry.registerClass}`, entry.register, this.setter(entry, 'register')),
      wholeNumber(name, 'Space', entry.space, this.setter(entry, 'space')),
    ];
  }

  private visibilityField(name: string, entry: { visibility: Visibility }): HTMLElement {
    return choice(name, 'Visibility', VISIBILITIES, entry.visibility, this.setter(entry, 'visibility'));
  }

  private promiseField(
    name: string,
    label: string,
    options: Options<number>,
    entry: { flags: number },
  ): HTMLElement[] {
    if (this.signature.version === '1.0') return [];
    const mask = options.reduce((bits, [flag]) => bits | flag, 0);
    const set = (flag: number): void => this.setter(entry, 'flags')((entry.flags & ~mask) | flag);
    return [choice(name, label, options, entry.flags & mask, set)];
  }

  private parameterRow(entry: RootParameter, parameter: number): HTMLElement {
    const { parameters } = this.signature;
    const name = placeName({ parameter });
    const setKind = (kind: Kind): void =>
      this.reshape(() => (parameters[parameter] = this.newParameter(kind, entry.visibility, entry)));
    const fields = [
      choice(name, 'Kind', KINDS, entry.kind === 'descriptor' ? entry.registerClass : entry.kind, setKind),
      this.visibilityField(name, entry),
    ];
    if (entry.kind === 'table') fields.push(this.addRangeButton(name, entry));
    else fields.push(...this.registerFields(name, entry));
    if (entry.kind === 'constants')
      fields.push(wholeNumber(name, 'DWORDs', entry.count, this.setter(entry, 'count')));
    if (entry.kind === 'descriptor') fields.push(...this.promiseField(name, 'Data', DATA, entry));
    const ranges =
      entry.kind === 'table' ? entry.ranges.map((_, range) => this.rangeRow(entry, parameter, range)) : [];
    return el(
      'div',
      { class: 'parameter' },
      this.row({ parameter }, `${parameter}`, parameters, fields),
      ...ranges,
    );
  }

  private addRangeButton(name: string, { ranges }: DescriptorTable): HTMLElement {
    const add = (): unknown =>
      ranges.push(this.newRange(this.freeRegister(ranges.at(-1)?.registerClass ?? 't')));
    return button('+ Range', () => this.reshape(add), { 'aria-label': `Add a range to ${name}` });
  }

  private rangeRow({ ranges }: DescriptorTable, parameter: number, range: number): HTMLElement {
    const entry = ranges[range];
    const name = placeName({ parameter, range });
    const types: Options<RegisterClass> = REGISTER_CLASSES.map((type) => [type, RANGE_CLAUSES[type]]);
    return this.row({ parameter, range }, '↳', ranges, [
      choice(name, 'Range', types, entry.registerClass, (type) =>
        this.reshape(() => (entry.registerClass = type)),
      ),
      ...this.registerFields(name, entry),
      wholeNumber(name, 'Count', entry.count, this.setter(entry, 'count'), 'all'),
      wholeNumber(name, 'Offset', entry.offset, this.setter(entry, 'offset'), 'next'),
      ...this.promiseField(name, 'Descriptors', DESCRIPTORS, entry),
      ...this.promiseField(name, 'Data', DATA, entry),
    ]);
  }

  private samplerRow(entry: StaticSampler, sampler: number): HTMLElement {
    const name = placeName({ sampler });
    const { desc } = entry;
    const setAddress = (mode: number): void =>
      this.setter(entry, 'desc')(Object.assign(desc, { AddressU: mode, AddressV: mode, AddressW: mode }));
    const row = this.row({ sampler }, 'S', this.signature.staticSamplers, [
      choice(name, 'Static sampler', FILTERS, desc.Filter, this.setter(desc, 'Filter')),
      this.visibilityField(name, entry),
      ...this.registerFields(name, entry),
      choice(name, 'Addressing', ADDRESS_MODES, desc.AddressU, setAddress),
    ]);
    return el('div', { class: 'parameter' }, row);
  }

  private rootFlags(open: boolean): HTMLElement {
    const { signature } = this;
    const boxes = Object.entries(ENUMS.D3D12_ROOT_SIGNATURE_FLAG)
      .filter(([, flag]) => flag)
      .map(([name, flag]) => {
        const box = el('input', { type: 'checkbox', checked: Boolean(signature.flags & flag) });
        box.addEventListener('change', () => this.setter(signature, 'flags')(signature.flags ^ flag));
        return el('label', {}, box, name);
      });
    return el('details', { open }, el('summary', {}, 'Root flags'), ...boxes);
  }
}
