// A cell's markup. A page gets it when it is built, so that nothing moves when the cell comes to life.
import type { Element, ElementContent } from 'hast';
import { h, s, type Child } from 'hastscript';
import type { Cell, ViewName } from '../../../src/cell/cell';
import { GPU_SPEED } from '../../ui/format';
import { heightOf } from '../views/sizes';
import { controlsOf } from './controls';
import { action, icon, iconAction, prose, slider, toggle } from './widgets';

export interface ShellOptions {
  /** Addresses of stored pictures, by misuse; the stock program's is under ''. */
  pictures?: Record<string, string>;
  /** The first tab, to read until the editor has loaded. */
  listing?: ElementContent;
  extras?: ElementContent;
  /** What is printed of a cell that the reader has not used. */
  paper?: ElementContent;
  /** A cell inside an exercise, which is not saved or shared by itself. */
  scratch?: boolean;
  /** Made in code, so it has no page or file of its own. */
  unlisted?: boolean;
}

const VIEWS: Record<ViewName, string> = {
  timeline: 'Timeline',
  memory: 'Allocator memory',
  descriptors: 'Descriptor heaps',
  states: 'Resource states',
  statistics: 'Statistics',
};

const pause = (): Element => iconAction('pause', 'Pause', 'pause', 'play');
const searches = (): Element[] => [
  action('race', 'Find a race', 'search'),
  action('scheduler', 'Be the scheduler', 'step'),
];

function hasTransport({ views }: Cell): boolean {
  return views.some((view) => view !== 'statistics');
}

function header(cell: Cell, { scratch, unlisted = scratch }: ShellOptions): Element {
  const timeline = cell.views.includes('timeline');
  const explore = cell.explore ?? (timeline ? 'offer' : 'none');
  // In an exercise, a search could give the answer away.
  const searchable = !scratch || explore === 'offer';
  const menu: Child[] = [
    scratch ? [] : action('share', 'Share a link'),
    unlisted ? [] : [action('embed', 'Embed in a page'), action('exercise', 'Make an exercise of this')],
    action('download', 'Download the code'),
    timeline ? action('export', 'Save the timeline as SVG') : undefined,
    action('lecture', 'Lecture'),
    h('hr'),
    searchable ? [action('race', 'Find a race'), action('scheduler', 'Be the scheduler'), h('hr')] : [],
    toggle('Rerun as you type', true, { dataAction: 'rerun' }),
    cell.picture && !cell.still ? toggle('Limit flashing', true, { dataAction: 'calm' }) : undefined,
  ];
  return h(
    '.cell-header',
    h('p.cell-title', prose(cell.title)),
    h(
      '.cell-edited',
      { dataPart: 'edited', hidden: true },
      h('span.badge', 'edited'),
      action('reset', 'Reset'),
    ),
    h(
      '.cell-edited',
      { dataPart: 'shared', hidden: true },
      h('span.badge', 'shared'),
      action('shared', 'Keep or leave'),
    ),
    h(
      '.cell-actions',
      { dataPart: 'actions' },
      searchable && explore !== 'none' ? h('.cell-searches', searches()) : undefined,
      cell.show.code === false ? action('code', 'Code', 'code', { ariaExpanded: 'false' }) : undefined,
      cell.still || hasTransport(cell) ? undefined : pause(),
    ),
    h(
      'details.cell-more',
      h('summary.button.quiet.icon', { ariaLabel: 'More', title: 'More' }, icon('more')),
      h('.cell-menu', { dataPart: 'menu' }, ...menu),
    ),
  );
}

function side(cell: Cell, { listing }: ShellOptions): Element {
  const open = cell.show.tab ?? cell.program;
  const tabs = Object.keys(cell.tabs).map((name) =>
    h(
      'button',
      { type: 'button', role: 'tab', ariaSelected: String(name === open), tabIndex: name === open ? 0 : -1 },
      name,
    ),
  );
  return h(
    '.cell-side',
    h(
      '.cell-code',
      h(
        '.cell-bar',
        h('.tabs', { role: 'tablist', ariaLabel: 'Files', dataPart: 'tabs' }, tabs),
        action('run', 'Run', 'play', { title: 'Run (Ctrl+Enter)', ariaKeyShortcuts: 'Control+Enter' }),
      ),
      h('.cell-panels', { dataPart: 'panels' }, listing),
    ),
    h(
      '.cell-layer',
      h(
        '.cell-bar',
        h('span.cell-verdict', { dataPart: 'verdict', role: 'status' }),
        toggle('Debug layer', true, { dataAction: 'layer' }),
      ),
      h('.cell-messages', {
        dataPart: 'messages',
        role: 'group',
        ariaLabel: 'Messages',
        tabIndex: 0,
        hidden: true,
      }),
    ),
  );
}

function cameraPad({ wasd }: NonNullable<Cell['camera']>): Element {
  const walk = [
    iconAction('camera-a', 'Move left (A)', 'left'),
    iconAction('camera-w', 'Move forward (W)', 'forward'),
    iconAction('camera-s', 'Move back (S)', 'backward'),
    iconAction('camera-d', 'Move right (D)', 'right'),
  ];
  return h(
    '.cell-pad',
    wasd ? walk : undefined,
    iconAction('camera-in', 'Move closer (+)', 'plus'),
    iconAction('camera-out', 'Move away (−)', 'minus'),
    iconAction('camera-home', 'Reset the camera', 'reset'),
  );
}

function stage(cell: Cell, { pictures = {} }: ShellOptions): Element {
  const src = pictures[cell.misuses.find(({ on }) => on)?.id ?? ''] ?? pictures[''];
  return h(
    '.cell-stage.stage',
    { dataPart: 'stage' },
    h('img', {
      src,
      alt: cell.picture,
      loading: 'lazy',
      decoding: 'async',
      hidden: !src,
      dataPictures: JSON.stringify(pictures),
    }),
    h('canvas', { role: 'img', ariaLabel: cell.picture, hidden: true }),
    h('.cell-caption', { dataPart: 'caption', hidden: true }),
    cell.camera && cameraPad(cell.camera),
  );
}

function views(cell: Cell): Element {
  const transport = h(
    '.cell-transport',
    pause(),
    iconAction('back', 'Step back', 'back'),
    iconAction('step', 'Step', 'step'),
    h('input', {
      type: 'range',
      min: 0,
      max: 1000,
      value: 1000,
      ariaLabel: 'Time',
      autoComplete: 'off',
      dataPart: 'scrub',
    }),
    h('span.cell-clock', { dataPart: 'clock' }),
    slider(GPU_SPEED, cell.gpuSpeed, { dataPart: 'speed' }),
  );
  return h(
    '.cell-views',
    hasTransport(cell) ? transport : undefined,
    cell.views.map((name) =>
      h(
        '.cell-view',
        { dataView: name, role: 'group', ariaLabel: VIEWS[name], style: `--height: ${heightOf(name, cell)}` },
        name === 'statistics' ? h('dl') : [s('svg', { ariaHidden: 'true' }), h('p.visually-hidden')],
      ),
    ),
  );
}

export function shellOf(cell: Cell, options: ShellOptions = {}): Element {
  const controls = controlsOf(cell);
  return h(
    'live-cell.cell.ui',
    {
      class: options.scratch ? undefined : 'wide',
      dataCell: cell.id,
      dataCode: cell.show.code === false ? 'folded' : 'open',
      dataPicture: cell.picture ? '' : undefined,
      dataFaulty: cell.expect || cell.misuses.some(({ on }) => on) ? '' : undefined,
      dataScheduler: cell.explore === 'scheduler' ? '' : undefined,
      dataBare: controls.children.length === 0 ? '' : undefined,
      dataPagefindIgnore: 'all',
      role: 'group',
      ariaLabel: `Live cell: ${cell.title}`,
      style: `--aspect: ${cell.aspect}`,
    },
    h(
      '.cell-frame',
      header(cell, options),
      h(
        '.cell-body',
        side(cell, options),
        cell.picture ? stage(cell, options) : undefined,
        controls,
        h('.cell-explorer', { dataPart: 'explorer', hidden: cell.explore !== 'scheduler' }),
        views(cell),
      ),
      options.paper,
      h('.cell-extras', { dataPart: 'extras' }, options.extras),
      h('.cell-notices', { dataPart: 'notices', role: 'status' }),
    ),
    h('template', { dataCellJson: JSON.stringify(cell) }),
  );
}
