//! The skins that the build embeds from `skins/`.

use std::sync::Arc;

use super::{Folder, FolderEntry, ReadError, entries_in, join};

// `PATHS`, and each file's contents at the same index of `DEFAULT_FILES` followed by `OTHER_FILES`.
include!(concat!(env!("OUT_DIR"), "/skins.rs"));

/// A function of its own, so that the web can leave these files out of its first download.
#[inline(never)]
fn other_file(index: usize) -> &'static [u8] {
    OTHER_FILES[index]
}

pub struct Bundled;

impl Folder for Bundled {
    fn describe(&self, path: &str) -> String {
        join("bundled", path)
    }

    fn list(&self, path: &str) -> Result<Vec<FolderEntry>, String> {
        Ok(entries_in(PATHS.iter().copied(), path))
    }

    fn read(&self, root: &str, path: &str, limit: u64) -> Result<Arc<[u8]>, ReadError> {
        let wanted = join(root, path);
        let index = PATHS.iter().position(|path| *path == wanted).ok_or(ReadError::Missing)?;
        let default_file = DEFAULT_FILES.get(index).copied();
        let bytes = default_file.unwrap_or_else(|| other_file(index - DEFAULT_FILES.len()));
        if bytes.len() as u64 > limit {
            Err(ReadError::TooLarge(limit))
        } else {
            Ok(Arc::from(bytes))
        }
    }
}
