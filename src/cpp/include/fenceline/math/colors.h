// Colours, whose alpha passes through each conversion unchanged.

inline constexpr auto &XMColorEqual = XMVector4Equal, &XMColorNotEqual = XMVector4NotEqual, &XMColorGreater = XMVector4Greater,
                      &XMColorGreaterOrEqual = XMVector4GreaterOrEqual, &XMColorLess = XMVector4Less, &XMColorLessOrEqual = XMVector4LessOrEqual;
inline constexpr auto &XMColorIsNaN = XMVector4IsNaN, &XMColorIsInfinite = XMVector4IsInfinite;
inline constexpr auto& XMColorModulate = XMVectorMultiply;

FENCELINE_PURE XMVECTOR XMColorNegative(XMVECTOR color) noexcept { return XMVectorSetW(g_XMOne.v - color, color.w_); }
FENCELINE_PURE XMVECTOR XMColorAdjustContrast(XMVECTOR color, float contrast) noexcept { return XMVectorSetW(XMVectorLerp(g_XMOneHalf.v, color, contrast), color.w_); }
FENCELINE_PURE XMVECTOR XMColorAdjustSaturation(XMVECTOR color, float saturation) noexcept {
    return XMVectorSetW(XMVectorLerp(XMVector3Dot(color, {0.2125f, 0.7154f, 0.0721f, 0}), color, saturation), color.w_);
}

FENCELINE_PURE XMVECTOR XMColorRGBToSRGB(XMVECTOR linear) noexcept {
    const XMVECTOR c = XMVectorSaturate(linear);
    FENCELINE_EACH_LANE(f_, i == 3 ? linear.w_ : c.f_[i] < 0.0031308f ? c.f_[i] * 12.92f : 1.055f * powf(c.f_[i], 1 / 2.4f) - 0.055f);
}
FENCELINE_PURE XMVECTOR XMColorSRGBToRGB(XMVECTOR encoded) noexcept {
    const XMVECTOR c = XMVectorSaturate(encoded);
    FENCELINE_EACH_LANE(f_, i == 3 ? encoded.w_ : c.f_[i] <= 0.04045f ? c.f_[i] / 12.92f : powf((c.f_[i] + 0.055f) / 1.055f, 2.4f));
}

namespace math_detail {

// The hue in turns, then the lowest and the highest of red, green and blue.
FENCELINE_PURE XMFLOAT3 hueAndRange(XMVECTOR c) noexcept {
    const float low = fminf(c.x_, fminf(c.y_, c.z_)), high = fmaxf(c.x_, fmaxf(c.y_, c.z_)), range = high - low;
    if (range < FLT_EPSILON) return {0, high, high};
    const float sixths = high == c.x_ ? (c.y_ - c.z_) / range : high == c.y_ ? 2 + (c.z_ - c.x_) / range : 4 + (c.x_ - c.y_) / range;
    return {sixths < 0 ? sixths / 6 + 1 : sixths / 6, low, high};
}
FENCELINE_PURE XMVECTOR fromHueAndRange(float hue, float low, float high, float alpha) noexcept {
    const auto channel = [=](float peak) { return low + (high - low) * fminf(1, fmaxf(0, 2 - 6 * fabsf(remainderf(hue - peak, 1)))); };
    return {channel(0), channel(1 / 3.0f), channel(2 / 3.0f), alpha};
}
FENCELINE_PURE XMVECTOR mixChannels(XMVECTOR color, XMVECTOR first, XMVECTOR second, XMVECTOR third) noexcept {
    return XMVectorSetW(first * color.x_ + second * color.y_ + third * color.z_, color.w_);
}

}

FENCELINE_PURE XMVECTOR XMColorRGBToHSV(XMVECTOR rgb) noexcept {
    const auto [hue, low, high] = math_detail::hueAndRange(rgb);
    return {hue, low == high ? 0 : (high - low) / high, high, rgb.w_};
}
FENCELINE_PURE XMVECTOR XMColorRGBToHSL(XMVECTOR rgb) noexcept {
    const auto [hue, low, high] = math_detail::hueAndRange(rgb);
    return {hue, low == high ? 0 : (high - low) / (1 - fabsf(low + high - 1)), (low + high) / 2, rgb.w_};
}
FENCELINE_PURE XMVECTOR XMColorHSVToRGB(XMVECTOR hsv) noexcept { return math_detail::fromHueAndRange(hsv.x_, hsv.z_ * (1 - hsv.y_), hsv.z_, hsv.w_); }
FENCELINE_PURE XMVECTOR XMColorHSLToRGB(XMVECTOR hsl) noexcept {
    const float reach = hsl.y_ * fminf(hsl.z_, 1 - hsl.z_);
    return math_detail::fromHueAndRange(hsl.x_, hsl.z_ - reach, hsl.z_ + reach, hsl.w_);
}

// By ITU-R BT.601, and for HD by BT.709.
FENCELINE_PURE XMVECTOR XMColorRGBToYUV(XMVECTOR rgb) noexcept {
    return math_detail::mixChannels(rgb, {0.299f, -0.147f, 0.615f, 0}, {0.587f, -0.289f, -0.515f, 0}, {0.114f, 0.436f, -0.1f, 0});
}
FENCELINE_PURE XMVECTOR XMColorYUVToRGB(XMVECTOR yuv) noexcept { return math_detail::mixChannels(yuv, g_XMOne.v, {0, -0.395f, 2.032f, 0}, {1.14f, -0.581f, 0, 0}); }
FENCELINE_PURE XMVECTOR XMColorRGBToYUV_HD(XMVECTOR rgb) noexcept {
    return math_detail::mixChannels(rgb, {0.2126f, -0.0997f, 0.615f, 0}, {0.7152f, -0.3354f, -0.5586f, 0}, {0.0722f, 0.4351f, -0.0564f, 0});
}
FENCELINE_PURE XMVECTOR XMColorYUVToRGB_HD(XMVECTOR yuv) noexcept {
    return math_detail::mixChannels(yuv, g_XMOne.v, {0, -0.2153f, 2.1324f, 0}, {1.2803f, -0.3806f, 0, 0});
}

// The share of unpolarised light that is reflected.
FENCELINE_PURE XMVECTOR XMFresnelTerm(XMVECTOR cosine, XMVECTOR index) noexcept {
    const XMVECTOR one = g_XMOne.v, g = XMVectorSqrt(XMVectorAbs(index * index + cosine * cosine - one));
    const XMVECTOR across = (g - cosine) / (g + cosine), ratio = (cosine * (g + cosine) - one) / (cosine * (g - cosine) + one);
    return XMVectorSaturate(0.5f * across * across * (one + ratio * ratio));
}
