package compilers

import (
	"reflect"
	"strings"
	"testing"
)

func TestOnlyAProductWithAPowerOfTwoMayBeFused(t *testing.T) {
	for instruction, inexact := range map[string]bool{
		"v_fma_f32 v1, v1, v16, v8":             true,
		"v_fma_f32 v1, v1, v16, 2.0":            true,
		"v_fmac_f32_e32 v1, s2, v3":             true,
		"v_fmaak_f32 v1, v2, v3, 0x41000000":    true,
		"v_fmamk_f32 v1, v2, 0x3f266666, v3":    true,
		"v_dual_fmac_f32 v1, v2, v3":            true,
		"v_fmamk_f32 v1, v2, 0x3e000000, v3":    false,
		"v_fmac_f32_e32 v1, 2.0, v3":            false,
		"v_fma_f32 v1, v2, -0.5, v3":            false,
		"v_mul_f32_e32 v1, v2, v3":              false,
		"v_mad_u64_u32 v[0:1], null, v2, 12, 0": false,
	} {
		report, err := readAMD("Shader Stats: SGPRS: 1 VGPRS: 2 Code Size: 4 LDS: 0 Scratch: 0 Max Waves: 1 (CS, W64)\n\t" + instruction + " ; d54b0001\n")
		if err != nil || (report.Inexact != nil) != inexact || report.Figures.Instructions != 1 {
			t.Errorf("%s gives %+v, %v", instruction, report, err)
		}
	}
}

func TestALogWithoutStatisticsIsAnError(t *testing.T) {
	for _, c := range All {
		if _, err := c.Read(Heading + "predict\nnothing was compiled\n"); err == nil {
			t.Errorf("%s accepts it", c.Name)
		}
	}
}

func TestFiguresMayGrowOnlyALittle(t *testing.T) {
	was := Figures{Registers: 100, Instructions: 1000, Loads: 20, Stores: 5}
	if grown := (Figures{Registers: 110, Instructions: 1100, Loads: 22, Stores: 5}).Growth(was); grown != nil {
		t.Errorf("a tenth more is refused: %q", grown)
	}
	if grown := (Figures{111, 4, 1101, 23, 6}).Growth(was); len(grown) != 5 {
		t.Errorf("all five figures grew, and the findings are %q", grown)
	}
}

func TestARecordIsReadAsItWasWritten(t *testing.T) {
	want := Record{"Mesa 25", map[string]Figures{"predict": {1, 2, 3, 4, 5}, "move_bodies": {6, 7, 8, 9, 10}}, map[string]string{"predict": "0f", "move_bodies": NoDigest}}
	if got, err := ParseRecord(want.String()); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestADigestFollowsTheCompilerItsVersionAndTheShader(t *testing.T) {
	const driver = "4.6 Mesa 25.0.7-2 (navi21, LLVM 19.1.7, DRM 3.49, 6.1.0)"
	digest := All[0].Digest(driver, "a")
	for _, other := range []string{
		All[1].Digest(driver, "a"), All[0].Digest(driver, "b"),
		All[0].Digest(strings.Replace(driver, "25.0.7-2", "25.0.7-3", 1), "a"), All[0].Digest(strings.Replace(driver, "19.1.7", "19.1.8", 1), "a"),
	} {
		if other == digest {
			t.Error("a change leaves the digest as it was")
		}
	}
	if All[0].Digest(strings.Replace(driver, "6.1.0", "6.8.0", 1), "a") != digest {
		t.Error("the system's kernel changes the digest")
	}
}
