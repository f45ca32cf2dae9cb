//! Files that are loaded on demand with `Effect::FetchAsset`, named by their paths under `assets/`.

pub const COACH_WEIGHTS: &str = "coach/weights.bin";
/// On the web, the code that the first screen does not need. The page adds it to the running game.
pub const REST_OF_CODE: &str = "code";

/// Answers `Effect::FetchAsset` on the platforms that embed the assets in the program.
#[cfg(not(target_arch = "wasm32"))]
pub fn embedded_asset(name: &str) -> Result<Vec<u8>, String> {
    let bytes = match name {
        COACH_WEIGHTS => crate::coach::Network::built_in(),
        _ => None,
    };
    bytes.map(Vec::from).ok_or_else(|| format!("there is no asset called {name}"))
}
