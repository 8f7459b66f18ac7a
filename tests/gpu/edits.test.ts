import { expect, test, vi } from 'vitest';
import { COVER, draw, graphics, openPlayer, pixel, present } from './traces';

function withFiles(files) {
  const command = graphics(
    10,
    `${COVER}\n#define HEADER "red.hlsli"\n#include HEADER\nfloat4 ps() : SV_Target { return red; }`,
  );
  for (const source of [command.pipeline.vs, command.pipeline.ps])
    source.files = { ...source.files, ...files };
  return command;
}

test('an edit is built once, ahead of its trace, and only for the pipelines that read the file', async () => {
  const { player } = await openPlayer();
  const builds = vi.spyOn(player.device, 'createRenderPipelineAsync');
  const play = async (files) => {
    await player.play([withFiles(files), draw(10), present()]);
    return [pixel(await player.readPicture(), 0, 0)[0], builds.mock.calls.length];
  };
  const red = (value) => ({ 'red.hlsli': `static const float red = ${value};` });
  expect(await play(red(0.2))).toEqual([51, 1]);
  expect(await play({ ...red(0.2), 'other.hlsl': 'edited' })).toEqual([51, 1]);

  await player.anticipate(red('oops'));
  expect(await play(red('oops'))).toEqual([51, 1]);
  await player.anticipate(red(0.4));
  expect(builds).toHaveBeenCalledTimes(2);
  expect(await play(red(0.4))).toEqual([102, 2]);
  builds.mockRestore();
});
