title: C++
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ../reference/frame-loop.cpp
shaders: [scene.hlsl]
views: [timeline, memory]
show: { at: for (UINT64 }
