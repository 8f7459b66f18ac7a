cbuffer Material : register(b1)
{
    float3 albedo;   // @color 0.05 0.55 0.4
    float shininess; // @slider 2 200 70
    float thickness; // @slider 0.1 0.7 0.44
};

cbuffer Frame : register(b0)
{
    float4x4 camera;
    float4x4 world;
    float3 eye;
    float rings;
};

struct Vertex
{
    float4 pixel : SV_Position;
    float3 position : POSITION;
    float3 normal : NORMAL;
};

float4 PSMain(Vertex vertex) : SV_Target
{
    float3 n = normalize(vertex.normal);
    float3 v = normalize(eye - vertex.position);
    float3 l = normalize(float3(-0.5, 0.7, -0.5));
    float3 h = normalize(l + v);

    float diffuse = saturate(dot(n, l));
    float specular = pow(saturate(dot(n, h)), shininess);
    float rim = pow(1.0 - saturate(dot(n, v)), 4.0);
    float3 ambient = float3(0.1, 0.15, 0.3) * (0.6 + 0.4 * n.y);

    float3 colour = albedo * (diffuse + ambient);
    colour += 0.8 * specular * diffuse;
    colour += rim * float3(0.1, 0.25, 0.6);
    return float4(colour, 1.0);
}

float3 Trefoil(float t)
{
    float reach = 1.6 + 0.75 * cos(3.0 * t);
    float2 around = float2(sin(2.0 * t), cos(2.0 * t));
    return float3(reach * around, 0.9 * sin(3.0 * t));
}

Vertex VSMain(float2 uv : TEXCOORD, uint ring : SV_InstanceID)
{
    float2 angle = radians(360.0) * (uv + float2(ring / rings, 0.0));
    float3 centre = Trefoil(angle.x);
    float3 along = normalize(Trefoil(angle.x + 0.01) - centre);
    float3 across = normalize(cross(along, float3(0, 0, 1)));
    float3 up = cross(across, along);
    float3 normal = cos(angle.y) * across + sin(angle.y) * up;

    Vertex vertex;
    vertex.position = mul((float3x3)world, centre + thickness * normal);
    vertex.normal = mul((float3x3)world, normal);
    vertex.pixel = mul(camera, float4(vertex.position, 1.0));
    return vertex;
}
