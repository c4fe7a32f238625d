//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::status::Result;
use crate::messages::msg;

/// A link stays a link. On Unix, permissions stay as they were.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let replace = || {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if let Ok(old) = fs::metadata(&target) {
            if old.permissions().readonly() {
                return Err(msg::read_only());
            }
            if !old.is_file() {
                return Err(msg::not_a_regular_file());
            }
            // Renaming over it would ask only for the right to write in its folder.
            File::options().write(true).open(&target)?;
        }
        // The library lengthens the name that it is given, and the target's may be at the limit.
        let tag = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let draft = target.with_file_name(format!(".maze-lsp-{tag:016x}"));
        let mut file = AtomicWriteFile::open(&draft)?;
        #[cfg(unix)]
        copy_rights(&target, &file)?;
        file.write_all(bytes)?;
        file.commit()?;
        Ok(fs::rename(&draft, &target).inspect_err(|_| drop(fs::remove_file(&draft)))?)
    };
    replace().map_err(|reason| msg::cant_write(path.to_string_lossy(), reason))
}

#[cfg(unix)]
fn copy_rights(from: &Path, to: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;
    let Ok(old) = fs::metadata(from) else { return Ok(()) };
    // Only root may give a file away, and only a member may give it to a group.
    let _ = fchown(to, Some(old.uid()), None);
    let _ = fchown(to, None, Some(old.gid()));
    to.set_permissions(old.permissions())?;
    for name in xattr::list(from).into_iter().flatten() {
        let copied =
            xattr::get(from, &name).and_then(|it| to.set_xattr(&name, &it.unwrap_or_default()));
        // Without its access control list, a file's group would gain the rights of the users in it.
        if name == "system.posix_acl_access" {
            copied?;
        }
    }
    Ok(())
}
