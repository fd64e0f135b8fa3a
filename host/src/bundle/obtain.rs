//! Gets a bundle from the cache if that will do, and otherwise from its registry.

use anyhow::{Context, Result};

use super::cache;
use super::format::{Bundle, Digest};
use super::reference::Reference;
use super::registry::Download;
use super::signature::Key;

#[derive(Clone, Copy)]
pub struct Network {
    pub offline: bool,
    pub plain_http: bool,
}

/// The bundle, signed by every one of `keys`. `pin` takes the place of the reference's tag.
pub fn obtain(
    reference: &Reference,
    pin: Option<&Digest>,
    keys: &[&Key],
    network: Network,
) -> Result<Bundle> {
    let pin = reference.digest.as_ref().or(pin);
    let cached = pin.and_then(cache::get).map(|bundle| verified(bundle, keys));
    let start = || Download::start(reference, pin, network.plain_http);
    let download = match cached {
        Some(Ok(bundle)) => return Ok(bundle),
        Some(Err(refusal)) if network.offline => return Err(refusal),
        // It may have been signed since it was cached.
        Some(Err(refusal)) => {
            start().with_context(|| format!("{refusal}; looking for newer signatures failed"))?
        }
        None if network.offline => {
            anyhow::bail!("the cache has no intact copy, and --offline forbids a download")
        }
        None => start()?,
    };
    let bundle = match cache::get(download.digest()).and_then(|bundle| verified(bundle, keys).ok())
    {
        Some(bundle) => bundle,
        None => finish(download, keys, !keys.is_empty())?,
    };
    if pin.is_none() {
        cache::note_seen(reference, bundle.digest());
    }
    Ok(bundle)
}

/// The bundle and its signatures as the registry has them now, whatever is cached.
pub fn refresh(reference: &Reference, keys: &[&Key], plain_http: bool) -> Result<Bundle> {
    let bundle = finish(Download::start(reference, None, plain_http)?, keys, true)?;
    cache::note_seen(reference, bundle.digest());
    Ok(bundle)
}

/// Signatures that nobody needs yet are still fetched, for a later run with a key and no network.
fn finish(mut download: Download, keys: &[&Key], needs_signatures: bool) -> Result<Bundle> {
    let mut bundle = download.bundle()?;
    let attached = download.attach_signatures(&mut bundle);
    if needs_signatures {
        attached.context("cannot get its signatures")?;
    }
    let bundle = verified(bundle, keys)?;
    cache::put(&bundle);
    Ok(bundle)
}

pub fn verified(bundle: Bundle, keys: &[&Key]) -> Result<Bundle> {
    keys.iter().try_for_each(|key| key.verify(&bundle))?;
    Ok(bundle)
}
