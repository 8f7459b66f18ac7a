// Questions about what a device can do. One that the device does not know is answered with zero.

// A method named after a field of a feature's data.
#define FENCELINE_ANSWER(feature, field) \
    auto field() const noexcept { return ask(D3D12_FEATURE_##feature, D3D12_FEATURE_DATA_##feature{}).field; }

class CD3DX12FeatureSupport {
    ID3D12Device* device = nullptr;
    HRESULT status = E_INVALIDARG;

    template <class Data> HRESULT check(D3D12_FEATURE feature, Data& data) const noexcept {
        return device ? device->CheckFeatureSupport(feature, &data, sizeof data) : E_INVALIDARG;
    }
    template <class Data> Data ask(D3D12_FEATURE feature, Data data) const noexcept { return SUCCEEDED(check(feature, data)) ? data : Data{}; }
    D3D12_FEATURE_DATA_ARCHITECTURE architecture(UINT node) const noexcept {
        return ask(D3D12_FEATURE_ARCHITECTURE, D3D12_FEATURE_DATA_ARCHITECTURE{node, FALSE, FALSE, FALSE});
    }

public:
    HRESULT Init(ID3D12Device* given) noexcept {
        device = given;
        return status = device ? S_OK : E_INVALIDARG;
    }
    HRESULT GetStatus() const noexcept { return status; }

    // A runtime refuses to be asked about a version that is newer than itself, so these two count down.
    D3D_FEATURE_LEVEL MaxSupportedFeatureLevel() const noexcept {
        const D3D_FEATURE_LEVEL levels[] = {D3D_FEATURE_LEVEL_11_0, D3D_FEATURE_LEVEL_11_1, D3D_FEATURE_LEVEL_12_0, D3D_FEATURE_LEVEL_12_1, D3D_FEATURE_LEVEL(0xc200)};
        for (UINT count = 5; count > 0; --count) {
            D3D12_FEATURE_DATA_FEATURE_LEVELS data = {count, levels, {}};
            if (SUCCEEDED(check(D3D12_FEATURE_FEATURE_LEVELS, data))) return data.MaxSupportedFeatureLevel;
        }
        return {};
    }
    D3D_SHADER_MODEL HighestShaderModel() const noexcept {
        for (int model = 0x68; model >= 0x60; --model) {
            D3D12_FEATURE_DATA_SHADER_MODEL data = {D3D_SHADER_MODEL(model)};
            if (SUCCEEDED(check(D3D12_FEATURE_SHADER_MODEL, data))) return data.HighestShaderModel;
        }
        return D3D_SHADER_MODEL_5_1;
    }
    D3D_ROOT_SIGNATURE_VERSION HighestRootSignatureVersion() const noexcept {
        D3D12_FEATURE_DATA_ROOT_SIGNATURE data = {D3D_ROOT_SIGNATURE_VERSION_1_1};
        return SUCCEEDED(check(D3D12_FEATURE_ROOT_SIGNATURE, data)) ? data.HighestVersion : D3D_ROOT_SIGNATURE_VERSION_1_0;
    }

    HRESULT FormatSupport(DXGI_FORMAT format, D3D12_FORMAT_SUPPORT1& support1, D3D12_FORMAT_SUPPORT2& support2) const noexcept {
        D3D12_FEATURE_DATA_FORMAT_SUPPORT data = {format, {}, {}};
        const HRESULT result = check(D3D12_FEATURE_FORMAT_SUPPORT, data);
        support1 = data.Support1;
        support2 = data.Support2;
        return result;
    }
    HRESULT MultisampleQualityLevels(DXGI_FORMAT format, UINT samples, D3D12_MULTISAMPLE_QUALITY_LEVEL_FLAGS flags, UINT& levels) const noexcept {
        D3D12_FEATURE_DATA_MULTISAMPLE_QUALITY_LEVELS data = {format, samples, flags, 0};
        const HRESULT result = check(D3D12_FEATURE_MULTISAMPLE_QUALITY_LEVELS, data);
        levels = data.NumQualityLevels;
        return result;
    }
    HRESULT FormatInfo(DXGI_FORMAT format, UINT8& planes) const noexcept {
        D3D12_FEATURE_DATA_FORMAT_INFO data = {format, 0};
        const HRESULT result = check(D3D12_FEATURE_FORMAT_INFO, data);
        planes = data.PlaneCount;
        return result;
    }

    BOOL TileBasedRenderer(UINT node = 0) const noexcept { return architecture(node).TileBasedRenderer; }
    BOOL UMA(UINT node = 0) const noexcept { return architecture(node).UMA; }
    BOOL CacheCoherentUMA(UINT node = 0) const noexcept { return architecture(node).CacheCoherentUMA; }

    FENCELINE_ANSWER(D3D12_OPTIONS, DoublePrecisionFloatShaderOps)
    FENCELINE_ANSWER(D3D12_OPTIONS, OutputMergerLogicOp)
    FENCELINE_ANSWER(D3D12_OPTIONS, MinPrecisionSupport)
    FENCELINE_ANSWER(D3D12_OPTIONS, TiledResourcesTier)
    FENCELINE_ANSWER(D3D12_OPTIONS, ResourceBindingTier)
    FENCELINE_ANSWER(D3D12_OPTIONS, PSSpecifiedStencilRefSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS, TypedUAVLoadAdditionalFormats)
    FENCELINE_ANSWER(D3D12_OPTIONS, ROVsSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS, ConservativeRasterizationTier)
    FENCELINE_ANSWER(D3D12_OPTIONS, MaxGPUVirtualAddressBitsPerResource)
    FENCELINE_ANSWER(D3D12_OPTIONS, StandardSwizzle64KBSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS, CrossNodeSharingTier)
    FENCELINE_ANSWER(D3D12_OPTIONS, CrossAdapterRowMajorTextureSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS, VPAndRTArrayIndexFromAnyShaderFeedingRasterizerSupportedWithoutGSEmulation)
    FENCELINE_ANSWER(D3D12_OPTIONS, ResourceHeapTier)
    FENCELINE_ANSWER(D3D12_OPTIONS1, WaveOps)
    FENCELINE_ANSWER(D3D12_OPTIONS1, WaveLaneCountMin)
    FENCELINE_ANSWER(D3D12_OPTIONS1, WaveLaneCountMax)
    FENCELINE_ANSWER(D3D12_OPTIONS1, TotalLaneCount)
    FENCELINE_ANSWER(D3D12_OPTIONS1, ExpandedComputeResourceStates)
    FENCELINE_ANSWER(D3D12_OPTIONS1, Int64ShaderOps)
    FENCELINE_ANSWER(GPU_VIRTUAL_ADDRESS_SUPPORT, MaxGPUVirtualAddressBitsPerProcess)
#ifdef __ID3D12Device8_INTERFACE_DEFINED__
    FENCELINE_ANSWER(D3D12_OPTIONS2, DepthBoundsTestSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS2, ProgrammableSamplePositionsTier)
    FENCELINE_ANSWER(D3D12_OPTIONS3, CopyQueueTimestampQueriesSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS3, CastingFullyTypedFormatSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS3, WriteBufferImmediateSupportFlags)
    FENCELINE_ANSWER(D3D12_OPTIONS3, ViewInstancingTier)
    FENCELINE_ANSWER(D3D12_OPTIONS3, BarycentricsSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS4, MSAA64KBAlignedTextureSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS4, SharedResourceCompatibilityTier)
    FENCELINE_ANSWER(D3D12_OPTIONS4, Native16BitShaderOpsSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS5, SRVOnlyTiledResourceTier3)
    FENCELINE_ANSWER(D3D12_OPTIONS5, RenderPassesTier)
    FENCELINE_ANSWER(D3D12_OPTIONS5, RaytracingTier)
    FENCELINE_ANSWER(D3D12_OPTIONS6, AdditionalShadingRatesSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS6, PerPrimitiveShadingRateSupportedWithViewportIndexing)
    FENCELINE_ANSWER(D3D12_OPTIONS6, VariableShadingRateTier)
    FENCELINE_ANSWER(D3D12_OPTIONS6, ShadingRateImageTileSize)
    FENCELINE_ANSWER(D3D12_OPTIONS6, BackgroundProcessingSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS7, MeshShaderTier)
    FENCELINE_ANSWER(D3D12_OPTIONS7, SamplerFeedbackTier)
#endif
#ifdef __ID3D12GraphicsCommandList7_INTERFACE_DEFINED__
    FENCELINE_ANSWER(D3D12_OPTIONS8, UnalignedBlockTexturesSupported)
    FENCELINE_ANSWER(D3D12_OPTIONS12, EnhancedBarriersSupported)
#endif
};

#undef FENCELINE_ANSWER
