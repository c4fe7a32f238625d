//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// A link stays a link, and permissions stay as they were.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let replace = || {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if let Ok(old) = fs::metadata(&target) {
            ensure!(!old.permissions().readonly(), "it is read-only");
            ensure!(old.is_file(), "it is not a regular file");
            // Renaming over it would ask only for the right to write in its folder.
            File::options().write(true).open(&target)?;
        }
        let mut file = AtomicWriteFile::open(&target)?;
        #[cfg(unix)]
        copy_attributes(&target, &file)?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    };
    replace().with_context(|| format!("can't write {}", path.display()))
}

/// Without its access control list, a file's group would gain the rights of the users in it.
#[cfg(unix)]
fn copy_attributes(from: &Path, to: &File) -> std::io::Result<()> {
    use xattr::FileExt;
    for name in xattr::list(from).into_iter().flatten() {
        let copied =
            xattr::get(from, &name).and_then(|it| to.set_xattr(&name, &it.unwrap_or_default()));
        if name == "system.posix_acl_access" {
            copied?;
        }
    }
    Ok(())
}
