/**
 * The relative address of the site's root.
 * @param {string} page such as /learn/index.html
 */
export const toRoot = (page) => "../".repeat(page.split("/").length - 2);
