//! Lists one kind, a page at a time. Pages are parsed off the runtime's thread.

use std::cell::Cell;

use http::StatusCode;
use kube::api::ListParams;
use plimsoll_manifests::Object;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::task::{JoinHandle, spawn_blocking};

use super::api::{Api, Failure, JSON};
use super::discovery::Resource;
use crate::input::cluster::inventory::is_secret;

const PAGE_SIZE: u32 = 500;

/// Asks for Secrets without their values. It must not offer `application/json` as a second choice,
/// or a server that does not know this form would send the values.
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

pub struct Lister<'a> {
    pub api: &'a Api,
    pub resource: &'a Resource,
    pub namespace: Option<&'a str>,
    /// The objects of all lists so far. Past `max_objects`, lists stop short: the run is refused.
    pub received: &'a Cell<usize>,
    pub max_objects: usize,
    pub on_page: &'a dyn Fn(),
}

impl Lister<'_> {
    /// When a continue token expires, the pages so far belong to a state that is gone. The list
    /// starts again, and at last asks for one page, which needs no token.
    pub async fn list(&self) -> Result<Vec<Object>, Failure> {
        for _ in 0..2 {
            match self.list_by(Some(PAGE_SIZE)).await {
                Err(failure) if failure.is(StatusCode::GONE) => {}
                outcome => return outcome,
            }
        }
        self.list_by(None).await
    }

    async fn list_by(&self, limit: Option<u32>) -> Result<Vec<Object>, Failure> {
        let mut count = 0;
        let outcome = self.read_pages(limit, &mut count).await;
        if outcome.is_err() {
            self.received.update(|received| received - count);
        }
        outcome
    }

    async fn read_pages(
        &self,
        limit: Option<u32>,
        count: &mut usize,
    ) -> Result<Vec<Object>, Failure> {
        let Resource { group, kind, .. } = self.resource;
        let accept = if is_secret(group, kind) { METADATA_ONLY } else { JSON };
        let request = kube::core::Request::new(self.resource.path(self.namespace));
        let mut parameters = ListParams { limit, ..ListParams::default() };
        let mut pages = Vec::new();
        while self.received.get() <= self.max_objects {
            let request = request.list(&parameters).map_err(unreadable)?;
            let body = self.api.get(&request.uri().to_string(), accept).await?;
            let Page { metadata, items } =
                finish(spawn_blocking(move || Page::parse(&body))).await?;
            let items = items.unwrap_or_default();
            *count += items.len();
            self.received.update(|received| received + items.len());
            (self.on_page)();

            // The next page is fetched meanwhile.
            let resource = self.resource.clone();
            pages.push(spawn_blocking(move || objects(&resource, &items)));
            match metadata.r#continue.filter(|token| !token.is_empty()) {
                None => break,
                token if token == parameters.continue_token => {
                    return Err(unreadable("the server sends the same page again"));
                }
                token => parameters.continue_token = token,
            }
        }
        let mut all = Vec::with_capacity(*count);
        for page in pages {
            all.extend(finish(page).await?);
        }
        Ok(all)
    }
}

#[derive(Deserialize)]
struct Page {
    metadata: PageMetadata,
    /// Null counts as empty, but a reply without the key is no list.
    #[serde(deserialize_with = "Option::deserialize")]
    items: Option<Vec<Box<RawValue>>>,
}

#[derive(Deserialize)]
struct PageMetadata {
    r#continue: Option<String>,
}

impl Page {
    fn parse(body: &[u8]) -> Result<Self, Failure> {
        serde_json::from_slice(body).map_err(Failure::not_kubernetes)
    }
}

fn objects(resource: &Resource, items: &[Box<RawValue>]) -> Result<Vec<Object>, Failure> {
    if is_secret(&resource.group, &resource.kind) {
        return items.iter().map(|item| secret(item)).collect();
    }
    // Listed items of built-in kinds have no `apiVersion` or `kind`, so both are put in front. An
    // item that has its own overrides them, since the later of two keys wins.
    let (api_version, kind) = (json!(resource.api_version()), json!(resource.kind));
    let head = format!(r#"{{"apiVersion":{api_version},"kind":{kind},"#);
    let object = |item: &RawValue| {
        let fields = item.get().strip_prefix('{').ok_or("an item is not an object")?;
        Object::from_json_text([&head, fields].concat())
    };
    items.iter().map(|item| object(item).map_err(unreadable)).collect()
}

/// Keeps only the metadata, whatever was sent, and no annotation in which a tool copied the Secret.
fn secret(item: &RawValue) -> Result<Object, Failure> {
    #[derive(Deserialize)]
    struct Item {
        metadata: Value,
    }
    let Item { mut metadata } =
        serde_json::from_str(item.get()).map_err(Failure::not_kubernetes)?;
    if let Some(Value::Object(annotations)) = metadata.get_mut("annotations") {
        let is_copy = |text: &str| text.contains(r#""data""#) || text.contains(r#""stringData""#);
        annotations.retain(|_, value| !value.as_str().is_some_and(is_copy));
    }
    let json = json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata});
    let mut object = Object::from_json(&json).map_err(unreadable)?;
    object.metadata_only = true;
    Ok(object)
}

async fn finish<T>(task: JoinHandle<Result<T, Failure>>) -> Result<T, Failure> {
    task.await.map_err(unreadable)?
}

fn unreadable(cause: impl ToString) -> Failure {
    Failure::Unreadable(cause.to_string())
}
