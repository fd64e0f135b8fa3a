//! Gets a bundle from the cache if that will do, and otherwise from its registry.

use anyhow::{Context, Result, bail};

use super::cache;
use super::format::{Bundle, Digest};
use super::reference::Reference;
use super::registry::Download;
use super::signature::{Key, verified};

#[derive(Clone, Copy, Default)]
pub struct Network {
    /// Fetch nothing: take bundles from the cache
    pub offline: bool,
    /// Use plain HTTP with registries that are not on loopback
    pub plain_http: bool,
}

/// The bundle, signed by every one of `keys`. `pin` takes the place of the reference's tag.
pub fn obtain(
    reference: &Reference,
    pin: Option<&Digest>,
    keys: &[Key],
    network: Network,
) -> Result<Bundle> {
    let pin = reference.digest.as_ref().or(pin);
    let start = || Download::start(reference, pin, network.plain_http);
    let download = match pin.and_then(cache::get).map(|bundle| verified(bundle, keys)) {
        Some(Ok(bundle)) => return Ok(bundle),
        Some(Err(refusal)) if network.offline => return Err(refusal),
        // It may have been signed since it was cached.
        Some(Err(refusal)) => {
            start().with_context(|| format!("{refusal}; looking for newer signatures failed"))?
        }
        None if network.offline && pin.is_none() => {
            bail!("its tag is not pinned, and --offline forbids asking the registry")
        }
        None if network.offline => {
            bail!("the cache has no intact copy, and --offline forbids a download")
        }
        None => start()?,
    };
    let bundle = finish(download, keys, !keys.is_empty())?;
    if pin.is_none() {
        cache::remember_tag(reference, bundle.digest());
    }
    Ok(bundle)
}

/// The bundle and its signatures as the registry has them now, whatever is pinned.
pub fn refresh(reference: &Reference, keys: &[Key], plain_http: bool) -> Result<Bundle> {
    let bundle = finish(Download::start(reference, None, plain_http)?, keys, true)?;
    cache::remember_tag(reference, bundle.digest());
    Ok(bundle)
}

/// Signatures are fetched even when this run has no key, since a later run may have a key and no
/// network. Only those just fetched are verified, since the publisher may have withdrawn others.
fn finish(mut download: Download, keys: &[Key], needs_signatures: bool) -> Result<Bundle> {
    let cached = cache::get(download.digest());
    let mut bundle = download.bundle(cached.as_ref())?;
    let attached = download.attach_signatures(&mut bundle);
    if needs_signatures {
        attached.context("cannot get its signatures")?;
    }
    let bundle = verified(bundle, keys)?;
    cache::put(&bundle, cached.as_ref());
    Ok(bundle)
}
