function [residual, J] = compat_fit_residual(model, parameters, xdata, ydata)
  % Return the residual of a model for lsqcurvefit, and the model's Jacobian if it is asked for.
  J = [];
  if nargout > 1
    [fitted, J] = model(parameters, xdata);
  else
    fitted = model(parameters, xdata);
  end
  if ~isequal(size(fitted), size(ydata))
    error('lsqcurvefit:size', ['lsqcurvefit: the model returns an array of size ', mat2str(size(fitted)), ...
      ', but ydata has size ', mat2str(size(ydata)), '.']);
  end
  residual = fitted - ydata;
end
