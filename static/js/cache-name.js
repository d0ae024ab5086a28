// Other projects, and other copies of this one, may share the origin: the site's address follows the prefix.
export const CACHE_PREFIX = "crossguard:";
