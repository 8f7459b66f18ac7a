// Draws each body as a sprite of light: one point in, one square out, added to the target.

struct Body { float4 position; float4 velocity; };
StructuredBuffer<Body> bodies : register(t0);

cbuffer View : register(b0)
{
    float3 eye;
    float width; // of the viewport, in pixels
    float3 target;
    float height;
    float count;
};

static const float ZOOM = 1 / tan(0.4);
static const float3 COOL = float3(0.10, 0.36, 1.00);
static const float3 WARM = float3(1.00, 0.30, 0.07);
static const float3 HOT = float3(1.00, 0.80, 0.55);

struct Sprite
{
    float3 centre : CENTRE; // as the camera sees it
    float radius : RADIUS;
    float3 light : LIGHT;
};

struct Corner
{
    float4 position : SV_Position;
    float2 offset : OFFSET;
    float3 light : LIGHT;
};

float3 toView(float3 position)
{
    float3 forward = normalize(target - eye);
    float3 right = normalize(cross(float3(0, 1, 0), forward));
    return mul(float3x3(right, cross(forward, right), forward), position - eye);
}

Sprite VSMain(uint id : SV_VertexID)
{
    Body body = bodies[id];
    float3 colour = lerp(COOL, WARM, body.position.w);
    colour = lerp(colour, HOT, 0.6 * smoothstep(4, 40, body.velocity.w));

    // For looks alone, a few bodies are bright and one in eight is a wide, faint haze.
    float luck = ((id / 2 * 2654435769u) >> 8) / 16777216.0;
    bool haze = luck < 0.125;
    float crowd = sqrt(10000 / count);
    float radius = haze ? 70 : 4.5 + 7 * pow(luck, 40);
    float power = haze ? 0.035 * crowd * crowd : (0.5 + 5 * pow(luck, 16)) * crowd;

    Sprite sprite;
    sprite.centre = toView(body.position.xyz);
    // A sprite smaller than a few pixels would flicker, so spread its light wider.
    sprite.radius = max(radius, 4.5 * sprite.centre.z / (ZOOM * height));
    float spread = radius / sprite.radius;
    float near = smoothstep(radius, 8 * radius, sprite.centre.z);
    sprite.light = colour * power * spread * spread * near;
    return sprite;
}

// #region sprite
[maxvertexcount(4)]
void GSMain(point Sprite sprites[1], inout TriangleStream<Corner> strip)
{
    Sprite sprite = sprites[0];
    if (sprite.centre.z <= sprite.radius) return;
    for (uint i = 0; i < 4; i++)
    {
        Corner corner;
        corner.offset = float2(i >> 1, i & 1) * 2 - 1;
        float2 place = (sprite.centre.xy + corner.offset * sprite.radius) * ZOOM;
        corner.position = float4(place.x * height / width, place.y, 1, sprite.centre.z);
        corner.light = sprite.light;
        strip.Append(corner);
    }
}

float4 PSMain(Corner pixel) : SV_Target
{
    float fade = saturate(1 - dot(pixel.offset, pixel.offset));
    return float4(pixel.light * pow(fade, 4), 1);
}
// #endregion
