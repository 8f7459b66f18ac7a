/** The address of a page, given from the site's root, under the sub-path that the site was built for. */
export function href(path: string): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, '');
}

export function ruleSlug(rule: string): string {
  return rule.toLowerCase().replaceAll('_', '-');
}

export function ruleHref(rule: string): string {
  return href(`/rules/${ruleSlug(rule)}/`);
}
