//! An element that the app changes by hand.

/// One of the page's elements.
pub struct Element(web_sys::Element);

impl Element {
    /// The children of each child of `parent`, in order.
    pub fn grandchildren(parent: &web_sys::Element) -> Vec<Self> {
        children(parent).flat_map(|child| children(&child)).map(Self).collect()
    }

    /// Sets an attribute, or removes it.
    pub fn set(&self, name: &str, value: Option<&str>) {
        _ = match value {
            Some(value) => self.0.set_attribute(name, value),
            None => self.0.remove_attribute(name),
        };
    }

    /// Puts `markup` into the first child, and `text` into the second.
    pub fn fill_children(&self, markup: &str, text: &str) {
        let mut children = children(&self.0);
        children.next().inspect(|child| child.set_inner_html(markup));
        children.next().inspect(|child| child.set_text_content(Some(text)));
    }
}

fn children(parent: &web_sys::Element) -> impl Iterator<Item = web_sys::Element> + use<> {
    std::iter::successors(parent.first_element_child(), web_sys::Element::next_element_sibling)
}
