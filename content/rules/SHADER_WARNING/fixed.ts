D3DCompileFromFile('shader.hlsl', 'CSMain', 'cs_5_1');
