title: Triangle
picture: A turning triangle, tiled with small triangles in gold, green and violet.
program: draw.ts
shaders: [corners.hlsl]
edits:
  - { find: screen.hlsl, replace: corners.hlsl }
  - { find: lake.hlsl, replace: corners.hlsl }
show: { tab: corners.hlsl }
aspect: 1.5
