// The guides on the cloth, which come ready placed on the screen.

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In sRGB, premultiplied by its opacity.
    @location(0) colour: vec4<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(5) colour: vec4<f32>) -> Fragment {
    return Fragment(vec4(position, 1.0), colour);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Blending in linear light makes a faint bright mark stronger than it was meant to be.
    // With several samples, a pixel's middle may lie outside its triangle and its colour out of range.
    return vec4(pow(saturate(in.colour.rgb / max(in.colour.a, 1e-3)), vec3(2.2)), pow(saturate(in.colour.a), 1.6));
}
