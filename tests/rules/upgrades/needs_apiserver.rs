mod needs_helm3;
mod removed_apis;
mod updates;
