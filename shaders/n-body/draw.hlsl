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
static const float3 COOL = float3(0.06, 0.28, 1.00);
static const float3 WARM = float3(1.00, 0.25, 0.04);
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
    colour = lerp(colour, HOT, 0.4 * smoothstep(5, 50, body.velocity.w));

    // For looks alone, a few bodies are bright. Others are a haze, where the pull is strong.
    float luck = ((id / 2 * 2654435769u) >> 8) / 16777216.0;
    float sparse = 10000 / max(count, 500);
    float brilliance = pow(luck, 8 / sqrt(sparse));
    float radius = (7 + 20 * pow(brilliance, 6)) * pow(sparse, 0.11);
    float power = (0.7 + 10 * brilliance) * pow(sparse, 0.3);
    if (luck < min(0.2, 0.12 * sparse))
    {
        radius = 200;
        power = 0.011 * pow(max(sparse, 1), 0.4) * smoothstep(0.3, 2.5, body.velocity.w);
    }

    Sprite sprite;
    sprite.centre = toView(body.position.xyz);
    // A sprite smaller than a few pixels would flicker, so spread its light wider.
    sprite.radius = max(radius, 5 * sprite.centre.z / (ZOOM * height));
    float spread = radius / sprite.radius;
    float near = smoothstep(radius, 4 * radius, sprite.centre.z);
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
        place.x = place.x * height / width;
        corner.position = float4(place, 1, sprite.centre.z);
        corner.light = sprite.light;
        strip.Append(corner);
    }
}

float4 PSMain(Corner pixel) : SV_Target
{
    float squared = saturate(dot(pixel.offset, pixel.offset));
    return float4(pixel.light * pow((1 - squared) / (1 + 5 * squared), 3), 1);
}
// #endregion
