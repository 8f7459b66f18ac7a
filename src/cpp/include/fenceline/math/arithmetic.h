// Arithmetic and interpolation, lane by lane.

#define FENCELINE_OPERATOR(op, Name) \
    FENCELINE_PURE XMVECTOR XMVector##Name(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(f_, a.f_[i] op b.f_[i]); } \
    FENCELINE_PURE XMVECTOR operator op(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(f_, a.f_[i] op b.f_[i]); } \
    inline XMVECTOR& operator op##=(XMVECTOR& a, XMVECTOR b) noexcept { return a = a op b; }
FENCELINE_OPERATOR(+, Add)
FENCELINE_OPERATOR(-, Subtract)
FENCELINE_OPERATOR(*, Multiply)
FENCELINE_OPERATOR(/, Divide)
#undef FENCELINE_OPERATOR

FENCELINE_PURE XMVECTOR XMVectorScale(XMVECTOR v, float factor) noexcept { FENCELINE_EACH_LANE(f_, v.f_[i] * factor); }
FENCELINE_PURE XMVECTOR operator*(XMVECTOR v, float factor) noexcept { FENCELINE_EACH_LANE(f_, v.f_[i] * factor); }
FENCELINE_PURE XMVECTOR operator*(float factor, XMVECTOR v) noexcept { FENCELINE_EACH_LANE(f_, v.f_[i] * factor); }
FENCELINE_PURE XMVECTOR operator/(XMVECTOR v, float divisor) noexcept { FENCELINE_EACH_LANE(f_, v.f_[i] / divisor); }
FENCELINE_PURE XMVECTOR operator-(XMVECTOR v) noexcept { FENCELINE_EACH_LANE(f_, 0 - v.f_[i]); }
FENCELINE_PURE XMVECTOR operator+(XMVECTOR v) noexcept { return v; }
inline XMVECTOR& operator*=(XMVECTOR& v, float factor) noexcept { return v = v * factor; }
inline XMVECTOR& operator/=(XMVECTOR& v, float divisor) noexcept { return v = v / divisor; }

#define FENCELINE_MAP(Name, function) FENCELINE_PURE XMVECTOR XMVector##Name(XMVECTOR v) noexcept { FENCELINE_EACH_LANE(f_, function(v.f_[i])); }
#define FENCELINE_ESTIMATED(Name, function) FENCELINE_MAP(Name, function) FENCELINE_MAP(Name##Est, function)
FENCELINE_MAP(Negate, 0 -)
FENCELINE_MAP(Abs, fabsf)
FENCELINE_MAP(Round, rintf)
FENCELINE_MAP(Truncate, truncf)
FENCELINE_MAP(Floor, floorf)
FENCELINE_MAP(Ceiling, ceilf)
FENCELINE_MAP(ModAngles, XMScalarModAngle)
FENCELINE_MAP(Exp, exp2f)
FENCELINE_MAP(Exp2, exp2f)
FENCELINE_MAP(ExpE, expf)
FENCELINE_MAP(Log, log2f)
FENCELINE_MAP(Log2, log2f)
FENCELINE_MAP(LogE, logf)
FENCELINE_MAP(Log10, log10f)
FENCELINE_MAP(SinH, sinhf)
FENCELINE_MAP(CosH, coshf)
FENCELINE_MAP(TanH, tanhf)
FENCELINE_ESTIMATED(Reciprocal, 1 /)
FENCELINE_ESTIMATED(Sqrt, sqrtf)
FENCELINE_ESTIMATED(ReciprocalSqrt, 1 / sqrtf)
FENCELINE_ESTIMATED(Sin, sinf)
FENCELINE_ESTIMATED(Cos, cosf)
FENCELINE_ESTIMATED(Tan, tanf)
FENCELINE_ESTIMATED(ASin, XMScalarASin)
FENCELINE_ESTIMATED(ACos, XMScalarACos)
FENCELINE_ESTIMATED(ATan, atanf)
#undef FENCELINE_MAP
#undef FENCELINE_ESTIMATED

FENCELINE_PURE XMVECTOR XMVectorMin(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(f_, a.f_[i] < b.f_[i] ? a.f_[i] : b.f_[i]); }
FENCELINE_PURE XMVECTOR XMVectorMax(XMVECTOR a, XMVECTOR b) noexcept { FENCELINE_EACH_LANE(f_, a.f_[i] > b.f_[i] ? a.f_[i] : b.f_[i]); }
FENCELINE_PURE XMVECTOR XMVectorClamp(XMVECTOR v, XMVECTOR low, XMVECTOR high) noexcept { return XMVectorMin(high, XMVectorMax(low, v)); }
FENCELINE_PURE XMVECTOR XMVectorSaturate(XMVECTOR v) noexcept { return XMVectorMin(XMVectorMax(v, g_XMZero.v), g_XMOne.v); }
FENCELINE_PURE XMVECTOR XMVectorSum(XMVECTOR v) noexcept { return XMVectorReplicate((v.x_ + v.y_) + (v.z_ + v.w_)); }
FENCELINE_PURE XMVECTOR XMVectorMultiplyAdd(XMVECTOR a, XMVECTOR b, XMVECTOR c) noexcept { FENCELINE_EACH_LANE(f_, a.f_[i] * b.f_[i] + c.f_[i]); }
FENCELINE_PURE XMVECTOR XMVectorNegativeMultiplySubtract(XMVECTOR a, XMVECTOR b, XMVECTOR c) noexcept { FENCELINE_EACH_LANE(f_, c.f_[i] - a.f_[i] * b.f_[i]); }
FENCELINE_PURE XMVECTOR XMVectorMod(XMVECTOR a, XMVECTOR b) noexcept { return a - b * XMVectorTruncate(a / b); }
FENCELINE_PURE XMVECTOR XMVectorAddAngles(XMVECTOR a, XMVECTOR b) noexcept { return XMVectorModAngles(a + b); }
FENCELINE_PURE XMVECTOR XMVectorSubtractAngles(XMVECTOR a, XMVECTOR b) noexcept { return XMVectorModAngles(a - b); }
FENCELINE_PURE XMVECTOR XMVectorPow(XMVECTOR base, XMVECTOR power) noexcept { FENCELINE_EACH_LANE(f_, powf(base.f_[i], power.f_[i])); }
FENCELINE_PURE XMVECTOR XMVectorExp10(XMVECTOR power) noexcept { FENCELINE_EACH_LANE(f_, powf(10, power.f_[i])); }
FENCELINE_PURE XMVECTOR XMVectorATan2(XMVECTOR y, XMVECTOR x) noexcept { FENCELINE_EACH_LANE(f_, atan2f(y.f_[i], x.f_[i])); }
inline void XMVectorSinCos(XMVECTOR* sines, XMVECTOR* cosines, XMVECTOR angles) noexcept {
    *sines = XMVectorSin(angles);
    *cosines = XMVectorCos(angles);
}
inline constexpr auto& XMVectorATan2Est = XMVectorATan2;
inline constexpr auto& XMVectorSinCosEst = XMVectorSinCos;

FENCELINE_PURE XMVECTOR XMVectorLerp(XMVECTOR a, XMVECTOR b, float t) noexcept { FENCELINE_EACH_LANE(f_, a.f_[i] + (b.f_[i] - a.f_[i]) * t); }
FENCELINE_PURE XMVECTOR XMVectorLerpV(XMVECTOR a, XMVECTOR b, XMVECTOR t) noexcept { return a + (b - a) * t; }
FENCELINE_PURE XMVECTOR XMVectorBaryCentric(XMVECTOR a, XMVECTOR b, XMVECTOR c, float f, float g) noexcept { return a + (b - a) * f + (c - a) * g; }
FENCELINE_PURE XMVECTOR XMVectorBaryCentricV(XMVECTOR a, XMVECTOR b, XMVECTOR c, XMVECTOR f, XMVECTOR g) noexcept { return a + (b - a) * f + (c - a) * g; }

// Here each lane of `t` is the time for one of the four terms, not for one lane of the result.
FENCELINE_PURE XMVECTOR XMVectorHermiteV(XMVECTOR from, XMVECTOR fromTangent, XMVECTOR to, XMVECTOR toTangent, XMVECTOR t) noexcept {
    return from * ((2 * t.x_ - 3) * t.x_ * t.x_ + 1) + fromTangent * ((t.y_ - 1) * (t.y_ - 1) * t.y_) +
           to * ((3 - 2 * t.z_) * t.z_ * t.z_) + toTangent * ((t.w_ - 1) * t.w_ * t.w_);
}
FENCELINE_PURE XMVECTOR XMVectorHermite(XMVECTOR from, XMVECTOR fromTangent, XMVECTOR to, XMVECTOR toTangent, float t) noexcept {
    return XMVectorHermiteV(from, fromTangent, to, toTangent, XMVectorReplicate(t));
}
FENCELINE_PURE XMVECTOR XMVectorCatmullRomV(XMVECTOR before, XMVECTOR from, XMVECTOR to, XMVECTOR after, XMVECTOR t) noexcept {
    return from + 0.5f * t * (to - before + t * (2 * before - 5 * from + 4 * to - after + t * (3 * (from - to) + after - before)));
}
FENCELINE_PURE XMVECTOR XMVectorCatmullRom(XMVECTOR before, XMVECTOR from, XMVECTOR to, XMVECTOR after, float t) noexcept {
    return XMVectorCatmullRomV(before, from, to, after, XMVectorReplicate(t));
}
